#pragma once

#include <QObject>
#include <functional>
#include <memory>
#include <mutex>

namespace ludo {

/// Runs one job at a time away from the window's thread. Starting another, or destroying this, abandons the last
/// without waiting for it, so a job must own all that it reads.
class Background : public QObject {
 public:
  /// A job's way back.
  class Line {
   public:
    explicit Line(QObject* owner) : owner_(owner) {}

    bool abandoned() const;
    /// Calls `news` on the window's thread, unless the job is abandoned by then.
    void post(std::function<void()> news);

   private:
    friend Background;
    mutable std::mutex mutex_;
    QObject* owner_;
  };

  ~Background() override { abandon(); }

  void start(std::function<void(Line&)> job);
  void abandon();
  /// Until all that the job posted has been delivered.
  bool busy() const { return line_ != nullptr; }

 private:
  std::shared_ptr<Line> line_;
};

}  // namespace ludo
