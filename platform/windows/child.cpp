#include "platform/child.h"

#include <algorithm>

#include "platform/files.h"
#include "platform/temporary_folder.h"
#include "platform/windows/job.h"
#include "platform/windows/pipe.h"

namespace ludo {
namespace {

class JobChild final : public Child {
 public:
  explicit JobChild(Launch launch) : input_reader_(input_.open_other_end()) {
    const Descriptor log = log_.open_other_end();
    Descriptor output;
    if (launch.host_code.empty()) {
      output = output_.open_other_end();
    } else {
      Result<TemporaryFolder> folder = TemporaryFolder::create();
      require(static_cast<bool>(folder));
      const std::filesystem::path code = host_folder_.emplace(std::move(*folder)).path() / "host";
      require(static_cast<bool>(write_new_file(code, launch.host_code, OutputFile::Access::shared, Sync::skip)));
      std::ranges::replace(launch.words, std::string(kHostCode), code.string());
      std::ranges::replace(launch.words, std::string(kHostAnswers), output_.name());
    }
    job_.emplace(launch, std::array{handle_of(input_reader_), handle_of(output ? output : log), handle_of(log)});
  }

  Events wait(Events wanted, const Wakeup& cancel, int timeout_ms) override {
    std::vector<HANDLE> watched{LongToHandle(cancel.descriptor())};
    if (wanted.writable) watched.push_back(input_.ready());
    if (wanted.readable) watched.push_back(output_.ready());
    if (wanted.readable || wanted.ended) watched.push_back(job_->ended());
    WaitForMultipleObjects(watched.size(), watched.data(), FALSE, timeout_ms);
    const bool ended = is_set(job_->ended());
    return {.writable = wanted.writable && is_set(input_.ready()),
            .readable = wanted.readable && (ended || is_set(output_.ready())),
            .ended = wanted.ended && ended,
            .cancelled = is_set(watched.front())};
  }

  std::size_t write(std::string_view text) override { return input_.write(text); }
  void close_input() override { input_.close(); }

  bool read_output(std::string& text) override {
    // A host that ends before it opens its pipe never closes it.
    const bool ended = is_set(job_->ended());
    const std::size_t before = text.size();
    return output_.read(text) && (!ended || text.size() > before);
  }

  bool read_log(std::string& text) override { return log_.read(text); }

  bool wait_for_log() override {
    const std::array watched{job_->ended(), log_.ready()};
    return WaitForMultipleObjects(watched.size(), watched.data(), FALSE, INFINITE) == WAIT_OBJECT_0 + 1;
  }

  bool is_computing() override {
    const std::int64_t before = job_->processor_time();
    Sleep(50);
    return job_->processor_time() > before;
  }

  ExitStatus exit_status() override { return job_->status(); }
  void stop() override { job_->stop(); }

 private:
  Pipe input_{Pipe::Use::write};
  Pipe output_{Pipe::Use::read};
  Pipe log_{Pipe::Use::read};
  Descriptor input_reader_;  // Held, so that a program that closes its input is one that does not read it.
  std::optional<TemporaryFolder> host_folder_;
  std::optional<Job> job_;  // Last, so that it ends before its files go.
};

}  // namespace

std::unique_ptr<Child> start_child(const Launch& launch) {
  return std::make_unique<JobChild>(launch);
}

}  // namespace ludo
