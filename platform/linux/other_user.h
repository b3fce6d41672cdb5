#pragma once

namespace ludo {

/// Makes root's process that user's for good. From then on it gains no rights from setuid programs, has no network, and
/// cannot make the kernel's objects that would outlive it. False with errno set. It never allocates.
bool become_user(int user);

}  // namespace ludo
