#include "net/node/node.h"

#include "net/node/node_loop.h"
#include "platform/clock.h"

namespace ludo {
namespace {

/// Hands each call over to the loop's thread.
class ThreadedNode final : public Node {
 public:
  explicit ThreadedNode(std::unique_ptr<NodeLoop> loop) : loop_(std::move(loop)), thread_([this] { run(); }) {}

  ~ThreadedNode() override {
    leave();
    post([this] { stopping_ = true; });
    thread_.join();
  }

  void set_ready(bool ready) override {
    with_session([ready](Session& session) { session.set_ready(ready); });
  }
  void set_seat(Seat seat, SeatPlan plan) override {
    post([this, seat, plan = std::move(plan)] { loop_->set_seat(seat, plan); });
  }
  void change_match(HostPlan plan) override {
    with_session([this, plan = std::move(plan)](Session& session) {
      const Result<void> sound = check_host_plan(plan);
      sound ? session.change_match(plan) : loop_->tell(sound.error().text());
    });
  }
  void start() override { with_session(&Session::start); }
  void say(std::string text) override {
    with_session([this, text = std::move(text)](Session& session) {
      if (const Result<void> said = session.say(text); !said) loop_->tell(said.error().text());
    });
  }
  void give_order(Seat seat, std::uint32_t step, Bytes order) override {
    post([this, seat, step, order = std::move(order)] { loop_->give_order(seat, step, order); });
  }
  void resign(Seat seat) override {
    post([this, seat] { loop_->resign(seat); });
  }
  void note_hint(Seat seat) override {
    with_replica([seat](Replica& replica) { replica.change_seat({.seat = seat, .kind = SeatChange::Kind::hint}); });
  }
  void take_back() override {
    post([this] { loop_->ask_to_take_back(); });
  }
  void pause_clock(bool paused) override {
    post([this, paused] { loop_->pause_clock(paused); });
  }
  void stand_in_now() override {
    with_replica([this](Replica& replica) {
      if (replica.stand_in_now()) return;
      loop_->tell(i18n("The bot needs that player's hand. It opens once every player has asked, or the wait is over."));
    });
  }
  void continue_without_them() override { with_session(&Session::continue_without_them); }
  void desync_drill() override {
    with_replica([this](Replica& replica) {
      if (replica.cluster().is_voter() && replica.state().voters().size() > 1) return replica.inject_desync();
      loop_->tell(i18n("A desync drill needs a seat, and another machine to compare with."));
    });
  }
  void save_as(std::filesystem::path path) override {
    post([this, path = std::move(path)] { loop_->save_as(path); });
  }
  void leave() override {
    post([this] { loop_->leave(); });
  }

 private:
  void post(std::function<void()> task) {
    const std::scoped_lock lock(mutex_);
    tasks_.push_back(std::move(task));
    loop_->wakeup().ring();
  }

  void with_session(std::function<void(Session&)> task) {
    post([this, task = std::move(task)] {
      if (Session* const session = loop_->session()) task(*session);
    });
  }

  void with_replica(std::function<void(Replica&)> task) {
    post([this, task = std::move(task)] {
      if (Replica* const replica = loop_->replica()) task(*replica);
    });
  }

  std::vector<std::function<void()>> take_tasks() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(tasks_, {});
  }

  void run() {
    for (;;) {
      try {
        for (const std::function<void()>& task : take_tasks()) task();
        if (stopping_ && loop_->closed()) return;
        loop_->turn();
      } catch (const std::exception& failure) {
        loop_->abandon(failure.what());
      }
    }
  }

  std::unique_ptr<NodeLoop> loop_;
  std::mutex mutex_;
  std::vector<std::function<void()>> tasks_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace

Result<std::unique_ptr<Node>> Node::open(NodeConfig config, Listener listener) {
  Result<NodeParts> parts = open_node_parts(std::move(config));
  LUDO_TRY(parts);
  auto loop = std::make_unique<NodeLoop>(std::move(*parts), std::move(listener));
  if (loop->session()->closed()) return Error(loop->session()->stop_reason());
  return std::unique_ptr<Node>(std::make_unique<ThreadedNode>(std::move(loop)));
}

}  // namespace ludo
