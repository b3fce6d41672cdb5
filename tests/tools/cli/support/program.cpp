#include "tests/tools/cli/support/program.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "platform/files.h"

namespace ludo {
namespace {

std::string text_of(const std::filesystem::path& file) {
  const Result<Bytes> text = read_file(file, std::size_t{1} << 28);
  return text ? *text : "";
}

[[noreturn]] void become(const Words& command, const std::filesystem::path& folder, const std::string& output) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
  dup2(creat((output + ".out").c_str(), 0600), STDOUT_FILENO);
  dup2(creat((output + ".err").c_str(), 0600), STDERR_FILENO);
  setenv("XDG_DATA_HOME", (folder / "data").c_str(), 1);
  std::vector<char*> words;
  for (const std::string& word : command) words.push_back(const_cast<char*>(word.c_str()));
  words.push_back(nullptr);
  if (chdir(folder.c_str()) == 0) execvp(words[0], words.data());
  _exit(127);
}

}  // namespace

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

bool eventually(const std::function<bool()>& done) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(120);
  while (!done()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return true;
}

Program::Program(const ScratchFolder& folder, Words command) {
  static int count = 0;
  output_ = folder / (".process-" + std::to_string(++count));
  std::ranges::replace(command, std::string("ludostep"), (built_programs() / "ludostep").string());
  id_ = fork();
  if (id_ < 0) throw std::runtime_error("cannot start a process");
  if (id_ == 0) become(command, folder.path(), output_);
}

Program::~Program() {
  if (has_ended()) return;
  signal(SIGKILL);
  waitpid(id_, nullptr, 0);
}

bool Program::has_ended() {
  if (int status = 0; !exit_code_ && waitpid(id_, &status, WNOHANG) == id_) {
    exit_code_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }
  return exit_code_.has_value();
}

int Program::wait() {
  if (!eventually([&] { return has_ended(); })) throw std::runtime_error("the program does not end:\n" + out() + err());
  return *exit_code_;
}

void Program::signal(int number) const {
  if (!exit_code_) ::kill(id_, number);
}

void Program::kill() {
  signal(SIGKILL);
  wait();
}

std::string Program::out() const {
  return text_of(output_.string() + ".out");
}
std::string Program::err() const {
  return text_of(output_.string() + ".err");
}

std::vector<nlohmann::json> Program::lines() const {
  const std::string text = out();
  std::vector<nlohmann::json> parsed;
  for (const std::string_view line : split_lines(std::string_view(text).substr(0, text.rfind('\n') + 1))) {
    parsed.push_back(nlohmann::json::parse(line));
  }
  return parsed;
}

std::vector<nlohmann::json> Program::events(const std::string& name) const {
  std::vector<nlohmann::json> found = lines();
  std::erase_if(found, [&](const nlohmann::json& line) { return line.value("event", "") != name; });
  return found;
}

nlohmann::json Program::await_event(const std::string& name, std::size_t number) {
  eventually([&] { return has_ended() || events(name).size() >= number; });
  if (events(name).size() < number) throw std::runtime_error("no " + name + " event in:\n" + out() + err());
  return events(name)[number - 1];
}

Ran run(const ScratchFolder& folder, const Words& command) {
  Program program(folder, command);
  const int exit_code = program.wait();
  return {exit_code, program.out(), program.err()};
}

}  // namespace ludo
