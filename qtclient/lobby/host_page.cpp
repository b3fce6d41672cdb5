#include "qtclient/lobby/host_page.h"

#include <QFileInfo>
#include <QSettings>

#include "formats/maps/maps.h"
#include "qtclient/model/map_order.h"
#include "ui/app/background.h"
#include "ui/widgets/file_choice.h"
#include "ui/widgets/layouts.h"

namespace ludo {
namespace {

constexpr qsizetype kMapFilesKept = 8;

}  // namespace

HostPage::HostPage(const Game& game, std::string player_name, QSettings& settings)
    : game_(game),
      player_name_(std::move(player_name)),
      settings_(settings),
      seed_(make_line_edit(tr("Seed"), "seed", tr("Random"))),
      password_(make_line_edit(tr("Password"), "table_password", tr("None"))),
      problem_(named(wrapped_label({}, "problem"), "problem")),
      here_(make_button(tr("Play on this &computer"), "open_here", this, [this] { open(true); })),
      lan_(make_button(tr("&Open to the LAN"), "open_lan", this, [this] { open(false); }, {.primary = true})) {
  auto* const form = new ScrollList(0);
  form->add(make_form());
  QWidget* const rules = make_panel({form});
  rules->setFixedWidth(370);
  if (map_reader(game) == nullptr) preview_ = new ThumbnailView;
  QWidget* const maps = preview_ != nullptr ? make_panel({preview_}) : make_maps_panel();
  centre_page(
      *this, {1400, 860},
      {page_heading(display(game.title), display(game.summary)), {hbox({rules, {maps, 1}}), 1}, make_buttons()});
  setFocusProxy(lan_);

  connect(seats_, &QSpinBox::valueChanged, this, &HostPage::check);
  connect(seed_, &QLineEdit::textChanged, this, &HostPage::check);
  connect(options_, &OptionsForm::changed, this, &HostPage::check);
  check();
}

QWidget* HostPage::make_form() {
  auto* const content = new QWidget;
  auto* const form = new QFormLayout(content);
  form->setContentsMargins(0, 0, 4, 0);
  form->setVerticalSpacing(7);
  form->setHorizontalSpacing(14);
  form->addRow(plain_label(tr("Rules"), "heading"));
  seats_->setObjectName("seats");
  seats_->setRange(game_.seats_min, game_.seats_max);
  seats_->setValue(settings_.value(key("seats"), qMax(2, game_.seats_usual)).toInt());
  form->addRow(tr("&Seats"), seats_);
  options_ = new OptionsForm(*form, game_.options, remembered_options());
  seed_->setToolTip(tr("The same seed gives the same deal and the same dice."));
  form->addRow(tr("Seed"), seed_);

  QLabel* const lan = plain_label(tr("On the LAN"), "heading");
  lan->setContentsMargins(0, 8, 0, 0);
  form->addRow(lan);
  password_->setEchoMode(QLineEdit::PasswordEchoOnEdit);
  form->addRow(tr("&Password"), password_);
  stand_in_->setObjectName("stand_in_after");
  stand_in_->setRange(0, 3600);
  stand_in_->setSuffix(tr(" s"));
  stand_in_->setValue(HostPlan().stand_in_after_s);
  stand_in_->setToolTip(tr("How long the seat of a player who is away waits before a bot plays it."));
  form->addRow(tr("A bot stands in after"), stand_in_);
  return content;
}

QWidget* HostPage::make_maps_panel() {
  maps_ = new MapPicker(game_);

  maps_->add_maps(offered_maps(game_));
  restore_map_choices(0);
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
  return make_panel(
      {top,
       {maps_, 1},
       wrapped_label(tr("The framed map is played first. Each rematch draws among the ticked ones."), "small")});
}

QLayout* HostPage::make_buttons() {
  here_->setToolTip(tr("With bots, programs or people who share this screen"));
  return hbox({make_button(tr("&Back"), "back", this, &HostPage::cancelled),
               make_button(tr("How to play"), "guide", this, &HostPage::guide_asked),
               {problem_, 1},
               here_,
               lan_});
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
        if (!select) return restore_map_choices(known);
        if (first < 0) {
          maps_->scrollToBottom();
          return problem_->setText(tr("No map in that file has room for %1 players.").arg(seats_->value()));
        }
        maps_->setCurrentRow(first);
        maps_->scrollToItem(maps_->item(first), QAbstractItemView::PositionAtTop);
        check();
      });
}

void HostPage::restore_map_choices(int first_row) {
  const QStringList unticked = settings_.value(key("unticked_maps")).toStringList();
  const QString chosen = settings_.value(key("map")).toString();
  for (int row = first_row; row < maps_->count(); ++row) {
    if (unticked.contains(maps_->item(row)->text())) maps_->item(row)->setCheckState(Qt::Unchecked);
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
  if (maps_ == nullptr) return;
  QStringList unticked;
  for (int row = 0; row < maps_->count(); ++row) {
    if (maps_->item(row)->checkState() != Qt::Checked) unticked << maps_->item(row)->text();
  }
  settings_.setValue(key("map"), to_qt(setup.map_name));
  settings_.setValue(key("unticked_maps"), unticked);
  settings_.setValue(key("map_files"), map_files_.mid(0, kMapFilesKept));
}

Result<MatchSetup> HostPage::setup() const {
  Result<std::vector<Option>> options = normalize_options(game_.options, options_->values());
  LUDO_TRY(options);
  MatchSetup setup{game_.name, game_.rules_version, static_cast<std::uint8_t>(seats_->value()), std::move(*options)};
  if (maps_ != nullptr) {
    const GameMap* const map = maps_->chosen();
    if (map == nullptr) return Error("no map has room for %1 players", seats_->value());
    setup.map_name = map->name;
    setup.map = map->bytes;
  }
  bool whole_number = true;
  setup.seed = seed_->text().isEmpty() ? random_seed() : seed_->text().toULongLong(&whole_number);
  if (!whole_number) return Error("the seed is a whole number, or empty for a random one");
  LUDO_TRY(game_.prepare(game_, setup));
  return setup;
}

void HostPage::check() {
  if (maps_ != nullptr) maps_->set_seats(seats_->value());
  Result<MatchSetup> checked = setup();
  here_->setEnabled(static_cast<bool>(checked));
  lan_->setEnabled(static_cast<bool>(checked));
  if (!checked) return problem_->setText(sentence(checked.error().text()));
  const bool mended = maps_ != nullptr && !maps_->chosen()->notices.empty();
  problem_->setText(mended ? sentence(maps_->chosen()->notices.front()) : QString());
  checked->seed = 1;  // The picture must not give the real start away.
  if (preview_ != nullptr) preview_->set_setup(*checked);
}

void HostPage::open(bool offline) {
  const Result<MatchSetup> chosen = setup();
  if (!chosen) return check();
  remember(*chosen);
  emit opened({.plan = HostPlan{.setup = *chosen,
                                .seed_chosen = !seed_->text().isEmpty(),
                                .seats = first_seats(chosen->seats, player_name_, !offline),
                                .start_when_ready = false,
                                .stand_in_after_s = stand_in_->value()},
               .offline = offline,
               .password = offline ? "" : password_->text().toStdString(),
               .rematch_maps = maps_ != nullptr ? maps_->ticked() : std::vector<GameMap>()});
}

}  // namespace ludo
