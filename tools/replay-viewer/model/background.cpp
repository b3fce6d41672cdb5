#include "tools/replay-viewer/model/background.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace ludo {
namespace {

// Enough that listing a folder never keeps a replay from opening, however few cores there are.
constexpr int kBackgroundThreadsMin = 6;

}  // namespace

bool Background::Line::abandoned() const {
  const std::scoped_lock lock(mutex_);
  return owner_ == nullptr;
}

void Background::Line::post(std::function<void()> news) {
  const std::scoped_lock lock(mutex_);
  if (owner_ != nullptr) QMetaObject::invokeMethod(owner_, std::move(news), Qt::QueuedConnection);
}

void Background::start(std::function<void(Line&)> job) {
  abandon();
  line_ = std::make_shared<Line>(this);
  QThreadPool& pool = *QThreadPool::globalInstance();
  pool.setMaxThreadCount(std::max(pool.maxThreadCount(), kBackgroundThreadsMin));
  pool.start([this, line = line_, work = std::move(job)] {
    work(*line);
    line->post([this] { line_.reset(); });
  });
}

void Background::abandon() {
  if (const std::shared_ptr<Line> line = std::exchange(line_, nullptr)) {
    const std::scoped_lock lock(line->mutex_);
    line->owner_ = nullptr;
  }
  QCoreApplication::removePostedEvents(this, QEvent::MetaCall);
}

}  // namespace ludo
