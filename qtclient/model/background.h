#pragma once

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>

namespace ludo {

/// Runs `work` on another thread, then hands its result to `done` on this one, unless `owner` is gone by then.
template <class Work, class Done>
void in_background(QObject* owner, Work work, Done done) {
  QThreadPool::globalInstance()->start(
      [application = qApp, alive = QPointer(owner), work = std::move(work), done = std::move(done)] {
        QMetaObject::invokeMethod(application, [alive, done, result = work()] {
          if (alive) done(result);
        });
      });
}

}  // namespace ludo
