#include "net/node/bot_thread.h"

namespace ludo {

BotThread::BotThread(std::unique_ptr<Player> player, Seat seat, std::function<void()> answered)
    : player_(std::move(player)), seat_(seat), answered_(std::move(answered)), thread_([this] { work(); }) {}

BotThread::~BotThread() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  if (busy_ || !finishing_) player_->cancel();
  changed_.notify_one();
  thread_.join();
}

void BotThread::ask(const AnyMatch& match) {
  busy_ = true;
  {
    const std::scoped_lock lock(mutex_);
    question_ = match.clone();
  }
  changed_.notify_one();
}

std::optional<BotThread::Answer> BotThread::take_answer() {
  if (!busy_) return std::nullopt;
  const std::scoped_lock lock(mutex_);
  busy_ = !answer_;
  return std::exchange(answer_, std::nullopt);
}

void BotThread::finish(const AnyMatch& match) {
  if (std::exchange(finishing_, true)) return;
  const std::scoped_lock lock(mutex_);
  ending_ = match.clone();
  changed_.notify_one();
}

void BotThread::work() {
  for (;;) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return question_ || ending_ || stopping_; });
    if (ending_ || stopping_) {
      const std::unique_ptr<AnyMatch> ending = std::move(ending_);
      lock.unlock();
      if (ending) player_->finish(*ending);
      return;
    }
    const std::unique_ptr<AnyMatch> match = std::move(question_);
    lock.unlock();
    Answer answer{match->step(), player_->decide(*match, seat_)};
    lock.lock();
    answer_ = std::move(answer);
    lock.unlock();
    answered_();
  }
}

}  // namespace ludo
