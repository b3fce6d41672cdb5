// These take the place of libsodium's functions, which they call. Every machine of a schedule repeats the same checks,
// and here all of them run in one process.

#include <dlfcn.h>
#include <sodium.h>

#include <algorithm>
#include <unordered_map>

#include "replays/format/keys.h"

namespace ludo {
namespace {

/// Calls `work` unless it has been called for these inputs. It fills the 32 bytes of `output`, if there is one.
int remembered(std::initializer_list<std::span<const unsigned char>> inputs, unsigned char* output, auto work) {
  constexpr std::size_t kRememberedMax = 20'000;
  static std::unordered_map<Bytes, std::pair<int, Digest>> results;
  if (results.size() > kRememberedMax) results.clear();
  Bytes key;
  for (const std::span<const unsigned char> input : inputs) key += view_of(input);
  const auto [found, is_new] = results.try_emplace(std::move(key));
  auto& [code, bytes] = found->second;
  if (is_new) code = work(bytes.data());
  if (output != nullptr) std::ranges::copy(bytes, output);
  return code;
}

template <class Function>
Function* real(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

}  // namespace
}  // namespace ludo

extern "C" int crypto_scalarmult_ristretto255(unsigned char* q, const unsigned char* n, const unsigned char* p) {
  static auto* const multiply = ludo::real<decltype(crypto_scalarmult_ristretto255)>(__func__);
  return ludo::remembered({{n, 32}, {p, 32}}, q, [&](unsigned char* product) { return multiply(product, n, p); });
}

extern "C" int crypto_sign_verify_detached(const unsigned char* sig, const unsigned char* m, unsigned long long mlen,
                                           const unsigned char* pk) {
  static auto* const verify = ludo::real<decltype(crypto_sign_verify_detached)>(__func__);
  return ludo::remembered({{sig, 64}, {pk, 32}, {m, mlen}}, nullptr,
                          [&](unsigned char*) { return verify(sig, m, mlen, pk); });
}
