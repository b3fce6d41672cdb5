// net_storm [COUNT [FIRST_SEED [face-down]]] plays seeded schedules of faults. It is a program of its own, without
// GoogleTest, so that all of it is optimised.

#include <dlfcn.h>
#include <fmt/format.h>
#include <sodium.h>

#include <cstdlib>
#include <map>

#include "replays/format/keys.h"
#include "tests/net/storm/schedule.h"

namespace {

std::map<ludo::Bytes, std::pair<int, ludo::Bytes>> products;

}  // namespace

/// Takes the place of libsodium's, which it calls. Every machine of a schedule repeats the same audit, and all of them
/// run in this one process.
extern "C" int crypto_scalarmult_ristretto255(unsigned char* q, const unsigned char* n, const unsigned char* p) {
  using namespace ludo;
  static const auto multiply =
      reinterpret_cast<decltype(&crypto_scalarmult_ristretto255)>(dlsym(RTLD_NEXT, "crypto_scalarmult_ristretto255"));
  const auto [known, is_new] =
      products.try_emplace(Bytes(view_of({n, 32})).append(view_of({p, 32})), 0, Bytes(32, '\0'));
  auto& [result, product] = known->second;
  if (is_new) result = multiply(writable_bytes(product), n, p);
  std::ranges::copy(product, q);
  return result;
}

int main(int argc, char** argv) {
  const char* const effort = std::getenv("TEST_EFFORT_PERCENT");
  const std::uint64_t full_count = argc > 1 ? std::stoull(argv[1]) : 500;
  const std::uint64_t count =
      std::max<std::uint64_t>(1, full_count * (effort != nullptr ? std::stoull(effort) : 100) / 100);
  const std::uint64_t first = argc > 2 ? std::stoull(argv[2]) : 1;
  const bool face_down = argc > 3;
  std::uint64_t played = 0;
  int failed = 0;
  for (; played < count && failed < 10; ++played) {
    products.clear();
    const std::string failure = ludo::run_schedule(first + played, face_down);
    if (failure.empty()) continue;
    ++failed;
    fmt::print("seed {0}: {1}\n  To repeat: net_storm 1 {0}{2}\n", first + played, failure,
               face_down ? " face-down" : "");
    std::fflush(stdout);
  }
  fmt::print("{} schedules from seed {}: {} failed\n", played, first, failed);
  return failed == 0 ? 0 : 1;
}
