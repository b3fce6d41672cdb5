#include "tests/tools/replay-viewer/browser/browser.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>
#include <stdexcept>

#include "platform/system.h"

namespace ludo {
namespace {

constexpr int kPatienceMs = 120'000;  // It only keeps a failure from hanging.

QString as_text(const QJsonObject& json) {
  return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

[[noreturn]] void give_up(const QString& reason) {
  throw std::runtime_error(reason.toStdString());
}

}  // namespace

Browser::Browser() {
  const QString chromium = QStandardPaths::findExecutable("chromium");
  if (chromium.isEmpty()) give_up("chromium is not in PATH: ./check installs it");
  // The protocol goes in on descriptor 3, and out on 4.
  QStringList words{"-c",
                    R"(exec "$0" "$@" 3<&0 4>&1 >/dev/null)",
                    chromium,
                    "--headless",
                    "--remote-debugging-pipe",
                    "--disable-gpu",
                    "--hide-scrollbars",
                    "--disable-quic",
                    "--no-first-run",
                    "--disable-background-networking",
                    "--disable-component-update",
                    "--disable-sync",
                    "--disable-extensions",
                    "--host-resolver-rules=MAP * ~NOTFOUND",
                    "--user-data-dir=" + folder_.filePath("profile")};
  if (runs_as_root()) words << "--no-sandbox";  // Without which it refuses to start.
  process_.start("sh", words);
  call("Browser.setDownloadBehavior",
       {{"behavior", "allow"}, {"downloadPath", folder_.filePath("downloads")}, {"eventsEnabled", true}});
  const QJsonValue tab = call("Target.createTarget", {{"url", "about:blank"}}).value("targetId");
  session_ = call("Target.attachToTarget", {{"targetId", tab}, {"flatten", true}}).value("sessionId").toString();
  for (const char* const domain : {"Page", "Runtime", "Log", "Network"}) call(domain + QString(".enable"));
}

Browser::~Browser() {
  process_.closeWriteChannel();  // It then ends, with all its processes.
  process_.waitForFinished(kPatienceMs);
}

QJsonObject Browser::next_message() {
  while (!received_.contains('\0')) {
    if (!process_.waitForReadyRead(kPatienceMs)) give_up("chromium is silent: " + process_.readAllStandardError());
    received_ += process_.readAllStandardOutput();
  }
  const qsizetype end = received_.indexOf('\0');
  const QJsonObject message = QJsonDocument::fromJson(received_.first(end)).object();
  received_.remove(0, end + 1);
  note(message);
  return message;
}

void Browser::note(const QJsonObject& event) {
  const QString method = event["method"].toString();
  const QJsonValue details = event["params"];
  if (method == "Page.loadEventFired") loaded_ = true;
  if (method == "Browser.downloadProgress" && details["state"] != "inProgress") ++downloads_;
  if (method == "Runtime.exceptionThrown" || method == "Log.entryAdded") complaints_ << as_text(event);
  if (method == "Network.requestWillBeSent") {
    const QUrl wanted(details["request"]["url"].toString());
    if (wanted.scheme() != "data" && wanted.path() != address_.path()) complaints_ << "it fetches " + wanted.toString();
  }
}

QJsonObject Browser::call(const QString& method, const QJsonObject& parameters) {
  QJsonObject request{{"id", ++calls_}, {"method", method}, {"params", parameters}};
  if (!session_.isEmpty()) request["sessionId"] = session_;
  process_.write(as_text(request).toUtf8() + '\0');
  QJsonObject answer = next_message();
  while (answer.value("id") != calls_) answer = next_message();
  if (answer.contains("error")) give_up(method + ": " + as_text(answer));
  return answer.value("result").toObject();
}

void Browser::open(const QString& file, const Device& device, const QString& fragment) {
  const auto go_to = [this](const QUrl& address) {
    loaded_ = false;
    address_ = address;
    call("Page.navigate", {{"url", address.toString(QUrl::FullyEncoded)}});
    while (!loaded_) next_message();
  };
  go_to(QUrl("about:blank"));
  complaints_.clear();
  call("Emulation.setDeviceMetricsOverride", {{"width", device.window.width()},
                                              {"height", device.window.height()},
                                              {"deviceScaleFactor", device.is_phone() ? 2 : 1},
                                              {"mobile", device.is_phone()}});
  const QJsonObject scheme{{"name", "prefers-color-scheme"}, {"value", device.dark ? "dark" : "light"}};
  call("Emulation.setEmulatedMedia", {{"features", QJsonArray{scheme}}});
  call("Emulation.setUserAgentOverride", {{"userAgent", "test"}, {"acceptLanguage", device.language}});
  QUrl address = QUrl::fromLocalFile(file);
  if (!fragment.isEmpty()) address.setFragment(fragment);
  go_to(address);
}

QJsonValue Browser::evaluate(const QString& script) {
  const QJsonObject outcome =
      call("Runtime.evaluate", {{"expression", "{const $ = (name) => document.querySelector(name);" + script + "}"},
                                {"awaitPromise", true},
                                {"returnByValue", true}});
  if (outcome.contains("exceptionDetails")) give_up(script + ": " + as_text(outcome) + complaints_.join('\n'));
  return outcome["result"]["value"];
}

void Browser::wait_for(const QString& condition) {
  evaluate(QString(R"((async () => {
    while (!(%1)) {
      if (performance.now() > %2) throw new Error('it never came to hold');
      await new Promise(requestAnimationFrame);
    }
  })())")
               .arg(condition, QString::number(kPatienceMs / 2)));
}

void Browser::click(const QString& selector) {
  const QJsonValue middle = evaluate(QString(R"(const target = $('%1');
    target.scrollIntoView({block: 'nearest'});
    const box = target.getBoundingClientRect();
    [box.x + box.width / 2, box.y + box.height / 2])")
                                         .arg(selector));
  for (const char* const type : {"mousePressed", "mouseReleased"}) {
    call("Input.dispatchMouseEvent",
         {{"type", type}, {"x", middle[0]}, {"y", middle[1]}, {"button", "left"}, {"clickCount", 1}});
  }
}

void Browser::press(const QString& key, Qt::KeyboardModifiers modifiers) {
  const int bits = (modifiers.testFlag(Qt::ControlModifier) ? 2 : 0) | (modifiers.testFlag(Qt::ShiftModifier) ? 8 : 0);
  for (const char* const type : {"keyDown", "keyUp"}) {
    call("Input.dispatchKeyEvent", {{"type", type}, {"key", key}, {"modifiers", bits}});
  }
}

QImage Browser::screenshot(const QRectF& area, QSize pixels) {
  const QByteArray png = call("Page.captureScreenshot", {{"optimizeForSpeed", true}}).value("data").toString().toUtf8();
  QImage window = QImage::fromData(QByteArray::fromBase64(png));
  if (area.isEmpty()) return window;
  const double ratio = evaluate("devicePixelRatio").toDouble();
  return window.copy(QRectF(area.topLeft() * ratio, area.size() * ratio).toRect())
      .scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QByteArray Browser::downloaded(const QString& name) {
  while (downloads_ == 0) next_message();
  --downloads_;
  QFile file(folder_.filePath("downloads/" + name));
  if (!file.open(QIODevice::ReadOnly)) give_up("no file was saved as " + name);
  return file.readAll();
}

}  // namespace ludo
