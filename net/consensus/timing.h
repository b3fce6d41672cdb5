#pragma once

#include <cstdint>

namespace ludo {

/// Milliseconds on any steady clock.
using Instant = std::int64_t;
inline constexpr Instant kLongAgo = -(std::int64_t{1} << 40);

/// What is still unanswered is repeated this often. ENet's own resends back off too far under loss.
inline constexpr int kResendMs = 20;
inline constexpr int kSlowResendMs = 100;
inline constexpr int kEagerMs = 400;  // How long the quick resends last.
/// A message too large for one datagram is sent reliably, and so repeated far less.
inline constexpr int kLargeResendMs = 1000;
inline constexpr int kHeartbeatMs = 200;

inline constexpr int kOutOfContactMs = 1500;
inline constexpr int kAwayMs = 3000;
inline constexpr int kDeadlockMs = 4000;
inline constexpr int kFarewellMs = 5000;
inline constexpr int kLeaveMs = 2000;

/// A real-time match waits this long as it starts or resumes, so that people can find their place on the screen.
inline constexpr int kFirstTickMs = 3000;

inline constexpr int kLobbySilenceMs = 6000;
inline constexpr int kJoinPatienceMs = 10'000;

}  // namespace ludo
