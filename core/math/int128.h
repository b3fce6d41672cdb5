#pragma once

namespace ludo {

// A compiler extension, named here alone.
__extension__ using Int128 = __int128;
__extension__ using Uint128 = unsigned __int128;

}  // namespace ludo
