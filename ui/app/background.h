#pragma once

#include <QCoreApplication>
#include <atomic>
#include <functional>
#include <memory>

namespace ludo {

/// Runs one job at a time away from the window's thread. Starting another, or destroying this, cancels the last
/// without waiting for it, so a job must own all that it reads.
class BackgroundJob : public QObject {
 public:
  /// A job's way back to the window's thread.
  struct Channel {
    /// Calls `action` there, unless the job is cancelled by then.
    void post(std::function<void()> action) const;

    std::shared_ptr<std::atomic<bool>> cancelled;
    QObject* application = qApp;  // It outlives every job, but qApp is null while it waits for them.
  };

  using QObject::QObject;
  ~BackgroundJob() override { cancel(); }

  void start(std::function<void(const Channel&)> job);
  /// Hands what `work` returns to `done`, on the window's thread.
  template <class Work, class Done>
  void run(const Work& work, const Done& done) {
    start([work, done](const Channel& channel) { channel.post([done, result = work()] { done(result); }); });
  }
  void cancel();
  /// Until all that the job posted has been delivered.
  bool busy() const { return cancelled_ != nullptr; }

 private:
  std::shared_ptr<std::atomic<bool>> cancelled_;
};

/// BackgroundJob::run() for a job that only the end of `owner` cancels.
template <class Work, class Done>
void in_background(QObject* owner, const Work& work, const Done& done) {
  auto* const job = new BackgroundJob(owner);
  job->run(work, [job, done](const auto& result) {
    job->deleteLater();
    done(result);
  });
}

}  // namespace ludo
