#pragma once

#include <QImage>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QUrl>

namespace ludo {

/// The reader's device.
struct Device {
  QSize window{1366, 768};
  bool dark = true;
  QString language = "en";

  bool is_phone() const { return window.width() < 600; }
};

/// A tab in a headless Chromium, driven by the DevTools protocol over a pipe. Whatever goes wrong throws.
class Browser {
 public:
  Browser();
  Browser(const Browser&) = delete;
  ~Browser();

  /// Loads a file afresh. `fragment` is what follows the `#` in its address.
  void open(const QString& file, const Device& device = {}, const QString& fragment = {});
  /// The value of some JavaScript, once it has one. In it, `$` is document.querySelector.
  QJsonValue evaluate(const QString& script);
  void wait_for(const QString& condition);

  void click(const QString& selector);
  /// `key` is as in a KeyboardEvent.
  void press(const QString& key, Qt::KeyboardModifiers modifiers = {});
  /// The window, or a part of it at that size.
  QImage screenshot(const QRectF& area = {}, QSize pixels = {});
  /// Waits for a download to end, and returns its bytes.
  QByteArray downloaded(const QString& name);

  /// Since the last open(): the scripts' exceptions, the console's messages, and requests for anything but the file.
  const QStringList& complaints() const { return complaints_; }

  QJsonObject call(const QString& method, const QJsonObject& parameters = {});

 private:
  QJsonObject next_message();
  void note(const QJsonObject& event);

  QTemporaryDir folder_;
  QProcess process_;
  QByteArray received_;
  QString session_;
  int calls_ = 0;
  QUrl address_;
  bool loaded_ = false;
  int downloads_ = 0;
  QStringList complaints_;
};

}  // namespace ludo
