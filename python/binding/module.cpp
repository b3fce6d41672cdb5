// The native half of the package `ludostep`. python/ludostep/_core.pyi has its types.

#include <fmt/format.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>
#include <pybind11/stl/filesystem.h>

#include "python/lines/lines.h"
#include "python/refusal.h"
#include "replays/format/keys.h"

namespace py = pybind11;

/// pybind11 would hand out raw memory for a Match that is not yet made, as in a subclass's __init__ or its traceback.
template <>
class py::detail::type_caster<ludo::ScriptedMatch> : public type_caster_base<ludo::ScriptedMatch> {
 public:
  bool load(handle source, bool convert) {
    if (isinstance<ludo::ScriptedMatch>(source) &&
        !reinterpret_cast<instance*>(source.ptr())->get_value_and_holder(typeinfo).holder_constructed()) {
      throw type_error("this Match has not started: call Match.__init__() first");
    }
    return type_caster_base::load(source, convert);
  }
};

namespace ludo {
namespace {

using Path = std::filesystem::path;
using OptionalSeat = std::optional<std::int64_t>;

PyObject* illegal_order = nullptr;

/// File names and quoted input need not be UTF-8.
py::object lenient_text(std::string_view text) {
  return py::reinterpret_steal<py::object>(PyUnicode_DecodeUTF8(text.data(), text.size(), "replace"));
}

void raise_refusal(std::exception_ptr thrown) {  // NOLINT(performance-unnecessary-value-param): pybind11's signature.
  try {
    if (thrown) std::rethrow_exception(thrown);
  } catch (const Refusal& refusal) {
    const std::array classes{PyExc_ValueError, illegal_order, PyExc_OSError, PyExc_FileNotFoundError,
                             PyExc_FileExistsError};
    PyErr_SetObject(classes.at(static_cast<std::size_t>(refusal.kind)), lenient_text(refusal.what()).ptr());
  }
}

py::object to_python(const Field& field) {
  switch (field.kind) {
    case Field::Kind::nothing:
      return py::none();
    case Field::Kind::flag:
      return py::bool_(field.value == "true");
    case Field::Kind::number:
      if (const std::optional<std::int64_t> whole = parse_integer(field.value)) return py::int_(*whole);
      return py::float_(py::str(field.value));
    case Field::Kind::text:
      return py::str(field.value);
    case Field::Kind::list:
      break;
    case Field::Kind::record: {
      py::dict record;
      for (const Field& part : field.children) record[py::str(part.name)] = to_python(part);
      return record;
    }
  }
  py::list list;
  for (const Field& item : field.children) list.append(to_python(item));
  return list;
}

/// The object keeps the text alive.
std::string_view utf8_of(const py::handle& text) {
  Py_ssize_t size = 0;
  const char* const bytes = PyUnicode_AsUTF8AndSize(text.ptr(), &size);
  if (bytes == nullptr) throw py::error_already_set();
  return {bytes, static_cast<std::size_t>(size)};
}

/// A line as it came, or what json.loads() made of it.
std::string json_text(const py::object& line) {
  if (py::isinstance<py::str>(line)) return std::string(utf8_of(line));
  if (py::isinstance<py::bytes>(line)) return line.cast<std::string>();
  return py::module_::import("json").attr("dumps")(line).cast<std::string>();
}

std::uint64_t seed_from(const py::object& seed) {
  if (seed.is_none()) return random_seed();
  const auto whole = py::reinterpret_steal<py::object>(PyNumber_Index(seed.ptr()));
  if (!whole) throw py::error_already_set();
  const std::uint64_t number = PyLong_AsUnsignedLongLong(whole.ptr());
  if (PyErr_Occurred() == nullptr) return number;
  PyErr_Clear();
  throw Refusal("a seed is a whole number from 0 to 2**64 - 1");
}

std::vector<Option> options_from(const py::object& given) {
  std::vector<Option> options;
  if (given.is_none()) return options;
  for (const py::handle pair : py::list(py::dict(given).attr("items")())) {
    const py::object key = pair[py::int_(0)];
    const py::object value = pair[py::int_(1)];
    const std::string typed(utf8_of(py::str(value)));
    options.push_back(
        {std::string(utf8_of(py::str(key))), py::isinstance<py::bool_>(value) ? ascii_lower(typed) : typed});
  }
  return options;
}

/// Takes all that a program may answer: words, a list of them, or the actions of a game with a protocol of its own.
Bytes order_from(const AnyMatch& match, const py::object& order) {
  constexpr auto kIllegal = Refusal::Kind::illegal_order;
  if (py::isinstance<py::str>(order)) return must(match.parse_order(utf8_of(order)), kIllegal);
  if (py::isinstance<py::list>(order) || py::isinstance<py::tuple>(order)) {
    const py::list parts(order);
    const bool in_words = !parts.empty() && py::isinstance<py::str>(parts[0]);
    if (!in_words && has_own_answers(match.game())) return read_own_answer(match.game(), json_text(parts));
    return order_from(match, py::str("; ").attr("join")(parts));
  }
  throw py::type_error(fmt::format("an order is a string or a list, not {}", Py_TYPE(order.ptr())->tp_name));
}

Viewpoint viewpoint_of(const ScriptedMatch& self, OptionalSeat seat) {
  return seat ? Viewpoint::of(self.seat(*seat)) : Viewpoint::spectator();
}

ScriptedMatch start_match(const std::string& game, std::optional<int> seats, const py::object& seed,
                          const std::optional<Path>& map, const py::object& options,
                          const std::optional<std::vector<std::string>>& names) {
  const ResolvedSetup resolved = must(resolve_setup({.game = game,
                                                     .seats = seats ? *seats : must(find_game(game))->seats_usual,
                                                     .seed = seed_from(seed),
                                                     .map = map ? map->string() : "",
                                                     .options = options_from(options)}));
  for (const Text& notice : resolved.notices) {
    py::module_::import("warnings").attr("warn")(lenient_text(resolved.setup.map_name + ": " + notice.str()));
  }
  return ScriptedMatch::start(resolved, names.value_or(std::vector<std::string>()));
}

py::list seats_to_play(const ScriptedMatch& self) {
  py::list seats;
  for (const int seat : self.match().to_play()) seats.append(seat);
  return seats;
}

py::list legal_orders(const ScriptedMatch& self, std::int64_t number) {
  const Seat seat = self.seat(number);
  py::list orders;
  if (!self.match().to_play().contains(seat)) return orders;
  for (const Bytes& order : self.match().candidate_orders(seat)) orders.append(*self.match().order_words(order));
  return orders;
}

void play_orders(ScriptedMatch& self, const py::object& given) {
  if (!py::isinstance<py::dict>(given) && !py::hasattr(given, "keys")) {
    throw py::type_error("step() takes a dict of each seat's order, such as {seat: order}");
  }
  std::vector<SeatOrder> orders;
  for (const auto& [key, value] : py::dict(given)) {
    const auto order = py::reinterpret_borrow<py::object>(value);
    const Py_ssize_t seat = PyNumber_AsSsize_t(key.ptr(), nullptr);
    if (seat == -1 && PyErr_Occurred() != nullptr) throw py::error_already_set();
    if (seat < 0 || seat >= self.match().seats()) {
      throw Refusal(fmt::format("there is no seat {}", seat), Refusal::Kind::illegal_order);
    }
    orders.push_back({.seat = static_cast<Seat>(seat), .order = order_from(self.match(), order)});
  }
  self.step(std::move(orders));
}

std::string suggest_order(const ScriptedMatch& self, std::int64_t number, const std::string& bot) {
  const AnyMatch& match = self.match();
  const Seat seat = self.seat(number);
  const BotId id = must(match.game().find_bot(PlayerSpec(bot).argument()));
  if (match.is_over()) throw Refusal("the game is over");
  if (!match.to_play().contains(seat)) throw Refusal(fmt::format("seat {} is not the one to play", number));
  return must(match.order_words(match.bot_order(id, seat)));
}

ScriptedMatch imagine_line(const py::object& message, const py::object& seed, const py::object& init,
                           const py::object& after, const py::object& options) {
  HeardLines heard{.message = json_text(message), .options = options_from(options)};
  if (!init.is_none()) heard.init = json_text(init);
  const py::tuple pair = py::isinstance<py::tuple>(after) ? py::tuple(after) : py::tuple();
  if (!after.is_none()) {
    if (pair.size() != 2 || !py::isinstance<ScriptedMatch>(pair[0])) {
      throw py::type_error("after is a pair: the Match imagined from the previous line, and the order given there");
    }
    const AnyMatch& match = pair[0].cast<const ScriptedMatch*>()->match();
    heard.previous.emplace(PreviousTurn{match, order_from(match, pair[1])});
  }
  return imagine_from(heard, seed_from(seed));
}

ScriptedMatch copy_of(const ScriptedMatch& self) {
  return self;
}

void define_match(const py::module_& module) {
  using Self = const ScriptedMatch&;
  const py::none none;
  py::class_<ScriptedMatch>(module, "Match", "A match of any game, in which you give the orders of every seat.")
      .def(py::init(&start_match), py::arg("game"), py::arg("seats") = none, py::arg("seed") = none,
           py::arg("map") = none, py::arg("options") = none, py::arg("names") = none,
           "Start a match, as `ludostep play` would.\n\n"
           "By default it has the game's usual number of seats, a random seed and the game's first map. `map` is a\n"
           "map's name or a file, `options` holds what --set takes, and `names` names the seats in order.")
      .def_property_readonly(
          "game", [](Self self) { return self.match().game().name; }, "The name of the game.")
      .def_property_readonly(
          "seats", [](Self self) { return self.match().seats(); }, "The number of seats.")
      .def_property_readonly(
          "steps", [](Self self) { return self.match().step(); }, "The number of steps played so far.")
      .def_property_readonly(
          "finished", [](Self self) { return self.match().is_over(); }, "Whether the game is over.")
      .def_property_readonly("to_play", &seats_to_play, "The seats that must give an order for the next step.")
      .def("legal", &legal_orders, py::arg("seat"),
           "The orders that the seat may give now, other than resigning, as in a program's line.\n\n"
           "Where they are too many to list, this is a sample. It is empty for a seat that is not to play.")
      .def("step", &play_orders, py::arg("orders"),
           "Play one step, from a dict with an order for each seat of `to_play`.\n\n"
           "An order is a string in the words of the rules, or a list such as a program may answer with. One that\n"
           "the rules refuse raises IllegalOrder, and changes nothing.")
      .def(
          "view",
          [](Self self, OptionalSeat seat) { return to_python(self.match().view_fields(viewpoint_of(self, seat))); },
          py::arg("seat") = none, "What the seat can see, as the `view` of a program's line. None is a spectator.")
      .def("suggest", &suggest_order, py::arg("seat"), py::arg("bot") = "best",
           "The order that a built-in bot would give for the seat, from what that seat can see.\n\n"
           "Its dice come from the match's seed, the seat and the step, so asking again gives the same order.")
      .def(
          "answer",
          [](Self self, const py::object& order) { return answer_line(self.match(), order_from(self.match(), order)); },
          py::arg("order"), "The line that a program prints to give this order, in the protocol of this game.")
      .def(
          "result", [](Self self) { return py::module_::import("json").attr("loads")(self.result_line()); },
          "The dict that `ludostep play --json` prints. Before the end, the ranks are as things stand.")
      .def("copy", &copy_of, "A match that goes its own way from here, with the same secrets and dice to come.")
      .def(
          "imagine",
          [](Self self, OptionalSeat seat, const py::object& seed) {
            return self.imagine(viewpoint_of(self, seat), seed_from(seed));
          },
          py::arg("seat"), py::arg("seed") = none,
          "A match that looks the same from the seat. All else, dice included, is made up from the seed.")
      .def(
          "save", [](Self self, const Path& path) { self.save(path); }, py::arg("path"),
          "Write the match so far as a replay. It never replaces a file, and an imagined match cannot be saved.")
      .def("__copy__", &copy_of)
      .def(
          "__deepcopy__", [](Self self, const py::object& /*memo*/) { return self; }, py::arg("memo"))
      .def("__reduce__",
           [](Self /*self*/) { throw py::type_error("a Match cannot be pickled: use save() and ludostep.load()"); })
      .def("__repr__", [](Self self) {
        const AnyMatch& match = self.match();
        return fmt::format("<ludostep.Match of {} at step {}{}>", match.game().name, match.step(),
                           match.is_over() ? ", finished" : "");
      });
}

void define_module(py::module_& module) {
  illegal_order = PyErr_NewExceptionWithDoc("ludostep.IllegalOrder", "The rules refuse a step. The match is unchanged.",
                                            PyExc_ValueError, nullptr);
  module.add_object("IllegalOrder", illegal_order);
  py::register_exception_translator(raise_refusal);

  py::list games;
  for (const Game* game : all_games()) games.append(game->name);
  module.attr("GAMES") = py::tuple(games);
  module.attr("__version__") = LUDOSTEP_VERSION;

  define_match(module);
  const py::none none;
  module.def("load", &ScriptedMatch::load, py::arg("path"), py::arg("at") = none,
             "The match of a replay after `at` steps, or after all of them.\n\n"
             "The file must verify as valid or unfinished, and a face-down match must be finished. If you save the\n"
             "match, it is a branch of that replay.");
  module.def("imagine", &imagine_line, py::arg("message"), py::arg("seed") = none, py::arg("init") = none,
             py::arg("after") = none, py::arg("options") = none,
             "A Match that agrees with all that a line of the bot protocol tells its seat.\n\n"
             "`message` is the line, or its dict. What it hides, dice included, is made up from the seed. For a game\n"
             "with a protocol of its own, `init` is the program's first line, and `after` is a pair: the Match that\n"
             "you imagined from the previous line, and the order that you answered. `options` gives options that the\n"
             "line does not state.");
}

}  // namespace
}  // namespace ludo

PYBIND11_MODULE(_core, module) {
  ludo::define_module(module);
}
