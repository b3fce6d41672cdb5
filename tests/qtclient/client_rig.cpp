#include "tests/qtclient/client_rig.h"

#include <fmt/format.h>

#include <QComboBox>
#include <QSpinBox>

#include "bots/runner/local_match.h"
#include "ui/widgets/theme.h"

namespace ludo {
namespace {

constexpr int kPatienceMs = 90'000;  // It only keeps a failure from hanging.

QWidget* visible_widget(QWidget& parent, const QStringList& names) {
  if (names.isEmpty()) return &parent;
  for (QWidget* const child : parent.findChildren<QWidget*>(names.front())) {
    if (QWidget* const found = child->isVisible() ? visible_widget(*child, names.mid(1)) : nullptr) return found;
  }
  return nullptr;
}

}  // namespace

void wait_until(const std::function<bool()>& condition, const std::string& what) {
  if (!QTest::qWaitFor(condition, kPatienceMs)) throw std::runtime_error("waited in vain for " + what);
}

BoardViewRig::BoardViewRig(const SetupRequest& request)
    : match(must(DisplayedMatch::open(
          local_header(must(resolve_setup(request)), true, std::vector(request.seats, person("Zoë")), {"Zoë", {}})))) {
  view.show();
}

ClientRig::ClientRig(const QString& player_name) : profile_(must(open_profile(folder_ / "profile"))) {
  open_window();
  type("player_name", player_name);
}

ClientRig::~ClientRig() {
  window_.reset();
  QThreadPool::globalInstance()->waitForDone();
  set_less_motion(false);
}

void ClientRig::open_window() {
  profile_ = must(open_profile(profile_.folder));
  preferences_.emplace(profile_.folder);
  window_.emplace(profile_, Address::kLoopback, *preferences_);
  window_->resize(1024, 600);
  window_->show();
}

void ClientRig::restart() {
  window_->close();
  window_.reset();
  open_window();
}

QWidget* ClientRig::look_for(const QString& path) {
  return visible_widget(*window_, path.split('/'));
}

QWidget& ClientRig::wait_for(const QString& path) {
  wait_until([&] { return look_for(path) != nullptr && look_for(path)->isEnabled(); }, path.toStdString());
  return *look_for(path);
}

std::string ClientRig::text_of(const QString& path) {
  const QWidget& widget = wait_for(path);
  for (const char* const property : {"plainText", "text"}) {
    if (const QVariant text = widget.property(property); text.isValid()) return text.toString().toStdString();
  }
  return (widget.accessibleDescription().isEmpty() ? widget.accessibleName() : widget.accessibleDescription())
      .toStdString();
}

void ClientRig::wait_for_text(const QString& path, const std::string& part) {
  if (!QTest::qWaitFor([&] { return text_of(path).find(part) != std::string::npos; }, kPatienceMs)) {
    throw std::runtime_error(fmt::format(R"({} says "{}", never "{}")", path.toStdString(), text_of(path), part));
  }
}

void ClientRig::click(const QString& path) {
  QTest::mouseClick(&wait_for(path), Qt::LeftButton);
}

void ClientRig::type(const QString& path, const QString& text) {
  auto& edit = find<QLineEdit>(path);
  edit.selectAll();
  QKeyEvent typing(QEvent::KeyPress, Qt::Key_unknown, Qt::NoModifier, text);
  QApplication::sendEvent(&edit, &typing);
  QTest::keyClick(&edit, Qt::Key_Return);
}

void ClientRig::pick(const QString& path, const QString& item) {
  auto& list = find<QComboBox>(path);
  const int index = list.findText(item);
  ASSERT_GE(index, 0) << item.toStdString();
  list.setCurrentIndex(index);
  emit list.activated(index);
}

void ClientRig::trigger(const QString& action) {
  window_->findChild<QAction*>(action)->trigger();
}

void ClientRig::host(const std::string& game, const char* where, const std::function<void()>& fill) {
  pick(to_qt(game) + "/level", "Normal");
  click(to_qt(game) + (where == std::string_view("open_here") ? "/set_up" : "/host"));
  find<QSpinBox>("seats").setValue(2);
  type("seed", "5");
  if (fill) fill();
  click(where);
  find("seat_0");
}

void ClientRig::join(ClientRig& host, const char* how) {
  find<QLineEdit>("address").setText(to_qt(to_string(Address{Address::kLoopback, host.window().status().port})));
  click(how);
}

void ClientRig::start_with(ClientRig& guest) {
  guest.join(*this);
  guest.click("ready");
  click("start");
  table();
  guest.table();
}

MatchPage& ClientRig::table() {
  return find<MatchPage>("table");
}

bool ClientRig::is_to_play() {
  if (!table().board_view().is_settled()) table().board_view().skip();
  return board().accepts_orders();
}

void ClientRig::wait_for_turn() {
  wait_until([this] { return is_to_play(); }, "a turn");
}

bool ClientRig::is_at_the_end() {
  return window_->status().phase == NodeStatus::Phase::lobby && look_for("review") != nullptr;
}

void ClientRig::give_best_order() {
  const AnyMatch& match = state().match();
  emit board().order_given(match.bot_order(*match.game().find_bot("best"), board().scene().viewpoint.seat));
}

void ClientRig::play_best_order() {
  wait_for_turn();
  const std::uint32_t step = state().match().step();
  give_best_order();
  wait_until([&] { return state().match().step() > step; }, "the step");
}

}  // namespace ludo
