#include "ui/app/background.h"

#include <QThreadPool>

namespace ludo {

void BackgroundJob::Channel::post(std::function<void()> action) const {
  QMetaObject::invokeMethod(application, [stale = cancelled, action = std::move(action)] {
    if (!*stale) action();
  });
}

void BackgroundJob::start(std::function<void(const Channel&)> job) {
  constexpr int kThreadsMin = 6;  // So that listing a folder never keeps a replay from opening, however few the cores.
  cancel();
  cancelled_ = std::make_shared<std::atomic<bool>>(false);
  QThreadPool& pool = *QThreadPool::globalInstance();
  pool.setMaxThreadCount(std::max(pool.maxThreadCount(), kThreadsMin));
  pool.start([this, channel = Channel{cancelled_}, job = std::move(job)] {
    job(channel);
    channel.post([this] { cancelled_.reset(); });
  });
}

void BackgroundJob::cancel() {
  if (cancelled_) *std::exchange(cancelled_, nullptr) = true;
}

}  // namespace ludo
