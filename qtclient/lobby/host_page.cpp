#include "qtclient/lobby/host_page.h"

#include <QFileInfo>
#include <QSettings>

#include "formats/maps/maps.h"
#include "qtclient/lobby/level_box.h"
#include "qtclient/model/bot_levels.h"
#include "qtclient/model/map_order.h"
#include "ui/app/background.h"
#include "ui/app/stored_words.h"
#include "ui/widgets/file_choice.h"
#include "ui/widgets/layouts.h"

namespace ludo {
namespace {

constexpr qsizetype kMapFilesKept = 8;
constexpr qsizetype kMapsNamed = 10;

}  // namespace

HostPage::HostPage(const Game& game, std::string player_name, QSettings& settings, Purpose purpose, const Lobby* table)
    : game_(game),
      player_name_(std::move(player_name)),
      settings_(settings),
      purpose_(purpose),
      changes_table_(table != nullptr),
      seed_(make_line_edit(tr("Seed"), "seed", tr("Random"))),
      problem_(named(wrapped_label({}, "problem"), "problem")) {
  auto* const form = new ScrollList(0);
  form->add(make_form(table));
  QWidget* const rules = make_panel({form});
  rules->setFixedWidth(370);
  if (map_reader(game) == nullptr) preview_ = new ThumbnailView;
  QWidget* const maps = preview_ != nullptr ? make_panel({preview_}) : make_maps_panel(table);
  centre_page(
      *this, {1400, 860},
      {page_heading(display(game.title), display(game.summary)), {hbox({rules, {maps, 1}}), 1}, make_buttons()});
  setFocusProxy(openers_.back());

  connect(seats_, &QSpinBox::valueChanged, this, [this] {
    seats_by_hand_ = true;
    check();
  });
  connect(seed_, &QLineEdit::textChanged, this, &HostPage::check);
  connect(options_, &OptionsForm::changed, this, &HostPage::check);
  check();
}

QWidget* HostPage::make_form(const Lobby* table) {
  auto* const content = new QWidget;
  auto* const form = new QFormLayout(content);
  form->setContentsMargins(0, 0, 4, 0);
  form->setVerticalSpacing(7);
  form->setHorizontalSpacing(14);
  form->addRow(plain_label(tr("Rules"), "heading"));
  if (table != nullptr) {
    games_ = named(new QComboBox, "game");
    for (const Game* const game : all_games()) games_->addItem(display(game->title), to_qt(game->name));
    games_->setCurrentIndex(games_->findData(to_qt(game_.name)));
    connect(games_, &QComboBox::activated, this, [this](int index) {
      if (all_games()[index]->name != game_.name) emit game_chosen(*all_games()[index]);
    });
    form->addRow(tr("Ga&me"), games_);
  }
  seats_->setObjectName("seats");
  seats_->setRange(game_.seats_min, game_.seats_max);
  seats_->setValue(table != nullptr ? table->setup.seats
                                    : settings_.value(key("seats"), qMax(2, game_.seats_usual)).toInt());
  form->addRow(tr("&Seats"), seats_);
  if (purpose_ == Purpose::bots && table == nullptr) form->addRow(tr("Bots' &level"), new LevelBox(game_, settings_));
  const bool same_game = table != nullptr && table->setup.game == game_.name;
  options_ = new OptionsForm(*form, game_.options, same_game ? table->setup.options : remembered_options());
  hints_->setObjectName("hints");
  hints_->setChecked(table != nullptr ? table->hints : settings_.value(key("hints"), true).toBool());
  hints_->setToolTip(tr("Whether a player may ask what the best bot would do."));
  form->addRow(tr("Allow h&ints"), hints_);
  seed_->setToolTip(tr("The same seed gives the same deal and the same dice."));
  form->addRow(tr("Seed"), seed_);
  if (purpose_ == Purpose::lan) add_lan_rows(*form, table);
  return content;
}

void HostPage::add_lan_rows(QFormLayout& form, const Lobby* table) {
  QLabel* const lan = plain_label(tr("On the LAN"), "heading");
  lan->setContentsMargins(0, 8, 0, 0);
  form.addRow(lan);
  if (table == nullptr) {
    password_ = make_line_edit(tr("Password"), "table_password", tr("None"));
    password_->setEchoMode(QLineEdit::PasswordEchoOnEdit);
    form.addRow(tr("&Password"), password_);
  }
  stand_in_ = named(new QSpinBox, "stand_in_after");
  stand_in_->setRange(0, 3600);
  stand_in_->setSuffix(tr(" s"));
  stand_in_->setValue(table != nullptr ? table->stand_in_after_s : HostPlan().stand_in_after_s);
  stand_in_->setToolTip(tr("How long the seat of a player who is away waits before a bot plays it."));
  form.addRow(tr("A bot stands in after"), stand_in_);
}

QWidget* HostPage::make_maps_panel(const Lobby* table) {
  maps_ = new MapPicker(game_, [this](bool selected) { follow_maps(selected); });
  series_ = named(wrapped_label({}, "small"), "series");
  maps_->add_maps(offered_maps(game_));
  restores_maps_ = table == nullptr || table->setup.game != game_.name;
  restores_maps_ ? restore_map_choices(0) : show_maps_of(*table);
  maps_->set_seats(seats_->value());
  for (const QString& file : settings_.value(key("map_files")).toStringList()) {
    if (QFile::exists(file)) add_map_file(file, false);
  }
  connect(maps_, &MapPicker::currentRowChanged, this, &HostPage::check, Qt::QueuedConnection);
  const auto ask_for_maps = [this] {
    ask_for_file(*this, tr("Add a map file"), QFileInfo(map_files_.value(0)).path(), {},
                 [this](const std::filesystem::path& file) { add_map_file(to_qt(file), true); });
  };
  const ButtonLook look{.compact = true};
  QLayout* const top = hbox({{plain_label(tr("Map"), "heading"), 1},
                             make_button(
                                 tr("Tick all"), "tick_all", this, [this] { maps_->tick_all(true); }, look),
                             make_button(
                                 tr("Tick none"), "tick_none", this, [this] { maps_->tick_all(false); }, look),
                             make_button(tr("Add a map &file…"), "add_maps", this, ask_for_maps, look)},
                            6);
  return make_panel({top, {maps_, 1}, series_});
}

QLayout* HostPage::make_buttons() {
  QBoxLayout* const row = hbox({make_button(tr("&Back"), "back", this, &HostPage::cancelled),
                                make_button(tr("How to play"), "guide", this, &HostPage::guide_asked),
                                {problem_, 1}});
  const auto add = [&](const QString& text, const char* name, bool offline, bool at_once, bool primary) {
    openers_.push_back(
        make_button(text, name, this, [this, offline, at_once] { open(offline, at_once); }, {.primary = primary}));
    row->addWidget(openers_.back());
  };
  if (changes_table_) {
    add(tr("&Apply"), "apply", purpose_ == Purpose::bots, false, true);
    return row;
  }
  add(purpose_ == Purpose::bots ? tr("&Choose the players…") : tr("Play on this &computer"), "open_here", true, false,
      false);
  openers_.back()->setToolTip(tr("With bots, programs or people who share this screen"));
  purpose_ == Purpose::bots ? add(tr("&Play against bots"), "play_bots", true, true, true)
                            : add(tr("&Open to the LAN"), "open_lan", false, false, true);
  return row;
}

void HostPage::show_maps_of(const Lobby& table) {
  const auto row_of = [&](const std::string& name, const Bytes& bytes) {
    return maps_->add_maps(std::array{GameMap{name, table.setup.seats, bytes}});
  };
  maps_->setCurrentRow(row_of(table.setup.map_name, table.setup.map));
  for (const SeriesMap& map : table.table.series.to_come) {
    maps_->item(row_of(map.name, map.bytes))->setCheckState(Qt::Checked);
    maps_->currentItem()->setCheckState(Qt::Checked);
  }
}

void HostPage::follow_maps(bool selected) {
  const std::vector<const GameMap*> maps = maps_->series();
  if (!seats_by_hand_ && !maps.empty() && maps_->differ_in_room()) {
    const int room = std::ranges::min(maps, {}, &GameMap::seats_max)->seats_max;
    const QSignalBlocker not_by_hand(seats_);
    seats_->setValue(selected ? room : qMin(room, seats_->value()));
  }
  check();
}

void HostPage::add_map_file(const QString& file, bool select) {
  in_background(
      this, [game = &game_, file] { return read_map_file(*game, to_path(file)); },
      [this, file, select](const Result<std::vector<GameMap>>& maps) {
        if (!maps) return problem_->setText(sentence(maps.error().text()));
        map_files_.removeAll(file);
        map_files_.prepend(file);
        const int known = maps_->count();
        const int first = maps_->add_maps(*maps);
        if (!select && restores_maps_) restore_map_choices(known);
        if (!select) return check();
        if (first < 0) {
          maps_->scrollToBottom();
          return problem_->setText(tr("No map in that file has room for %1 players.").arg(seats_->value()));
        }
        maps_->setCurrentRow(first);
        maps_->scrollToItem(maps_->item(first), QAbstractItemView::PositionAtTop);
        follow_maps(true);
      });
}

void HostPage::restore_map_choices(int first_row) {
  const QStringList ticked = settings_.value(key("series_maps")).toStringList();
  const QString chosen = settings_.value(key("map")).toString();
  for (int row = first_row; row < maps_->count(); ++row) {
    if (maps_->room_at(row) < seats_->value()) continue;
    if (ticked.contains(maps_->item(row)->text())) maps_->item(row)->setCheckState(Qt::Checked);
    if (maps_->item(row)->text() == chosen) maps_->setCurrentRow(row);
  }
}

std::vector<Option> HostPage::remembered_options() const {
  std::vector<Option> options;
  for (const QString& pair : settings_.value(key("options")).toStringList()) {
    options.push_back({pair.section('=', 0, 0).toStdString(), pair.section('=', 1).toStdString()});
  }
  const Result<std::vector<Option>> sound = normalize_options(game_.options, options);
  return sound ? *sound : std::vector<Option>();
}

void HostPage::remember(const MatchSetup& setup) {
  QStringList options;
  for (const Option& option : setup.options) {
    if (!std::ranges::find(game_.options, option.key, &OptionSpec::key)->secret) {
      options << to_qt(option.key + "=" + option.value);
    }
  }
  settings_.setValue(key("seats"), seats_->value());
  settings_.setValue(key("options"), options);
  settings_.setValue(key("hints"), hints_->isChecked());
  if (maps_ == nullptr) return;
  QStringList ticked;
  for (int row = 0; row < maps_->count(); ++row) {
    if (maps_->item(row)->checkState() == Qt::Checked) ticked << maps_->item(row)->text();
  }
  settings_.setValue(key("map"), maps_->currentItem()->text());
  settings_.setValue(key("series_maps"), ticked);
  settings_.setValue(key("map_files"), map_files_.mid(0, kMapFilesKept));
}

Result<HostPlan> HostPage::plan() const {
  Result<std::vector<Option>> options = normalize_options(game_.options, options_->values());
  LUDO_TRY(options);
  HostPlan plan{
      .setup = {game_.name, game_.rules_version, static_cast<std::uint8_t>(seats_->value()), std::move(*options)},
      .seed_chosen = !seed_->text().isEmpty(),
      .hints = hints_->isChecked()};
  if (stand_in_ != nullptr) plan.stand_in_after_s = stand_in_->value();
  bool whole_number = true;
  plan.setup.seed = plan.seed_chosen ? seed_->text().toULongLong(&whole_number) : random_seed();
  if (!whole_number) return Error("the seed is a whole number, or empty for a random one");
  if (maps_ == nullptr) {
    LUDO_TRY(game_.prepare(game_, plan.setup));
    return plan;
  }
  const std::vector<const GameMap*> maps = maps_->series();
  if (maps.empty()) return Error("no map has room for %1 players", seats_->value());
  for (const GameMap* const map : maps) {
    MatchSetup match = plan.setup;
    match.map_name = map->name;
    match.map = map->bytes;
    if (const auto sound = game_.prepare(game_, match); !sound)
      return maps.size() == 1 ? sound.error()
                              : Error("%1: %2", map_title(map->name).toStdString(), sound.error().text());
    map == maps.front() ? void(plan.setup = match) : plan.series.to_come.push_back({map->name, map->bytes});
  }
  LUDO_TRY(check_series(plan.setup, plan.series));
  return plan;
}

void HostPage::check() {
  if (maps_ != nullptr) {
    maps_->set_seats(seats_by_hand_ ? seats_->value() : 0);
    QStringList titles;
    for (const GameMap* const map : maps_->series()) titles << map_title(map->name);
    const QString named_maps =
        titles.size() > kMapsNamed ? titles.mid(0, kMapsNamed).join(", ") + "…" : titles.join(", ");
    series_->setText(titles.size() > 1 ? tr("A series of %1 matches: %2").arg(titles.size()).arg(named_maps)
                                       : tr("The framed map is played. Tick several maps to play a series."));
  }
  Result<HostPlan> checked = plan();
  for (QPushButton* const opener : openers_) opener->setEnabled(static_cast<bool>(checked));
  if (!checked) return problem_->setText(sentence(checked.error().text()));
  const bool mended = maps_ != nullptr && !maps_->chosen()->notices.empty();
  problem_->setText(mended ? sentence(maps_->chosen()->notices.front()) : QString());
  checked->setup.seed = 1;  // The picture must not give the real start away.
  if (preview_ != nullptr) preview_->set_setup(checked->setup);
}

void HostPage::open(bool offline, bool at_once) {
  Result<HostPlan> chosen = plan();
  if (!chosen) return check();
  remember(chosen->setup);
  settings_.sync();
  chosen->seats = first_seats(chosen->setup.seats, player_name_,
                              offline ? std::optional(remembered_level(settings_, game_)) : std::nullopt);
  chosen->start_when_ready = at_once;
  emit opened({.plan = std::move(*chosen),
               .offline = offline,
               .password = offline || password_ == nullptr ? "" : password_->text().toStdString()});
}

}  // namespace ludo
