#pragma once

namespace ludo {

/// A real-time match waits this long as it starts or resumes, so that people can find their place on the screen.
inline constexpr int kFirstTickMs = 3000;

}  // namespace ludo
