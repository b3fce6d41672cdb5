// When a thread ends, MinGW's g++ 12 frees its thread_local objects first and destroys them afterwards, which corrupts
// the heap (GCC bug 83562). The linker sends their registration here: see platform/CMakeLists.txt.

#include <pthread.h>

namespace {

struct ThreadLocal {
  void (*destroy)(void*);
  void* object;
  ThreadLocal* older;
};

pthread_key_t newest_thread_local;

void destroy_thread_locals(void* newest) {
  for (const auto* item = static_cast<ThreadLocal*>(newest); item != nullptr;) {
    const ThreadLocal done = *item;
    delete item;
    done.destroy(done.object);
    item = done.older;
  }
}

/// Keys are cleaned up in the order of their making, and this one is made before the one that frees the memory.
[[gnu::constructor(101)]] void make_first_key() {
  pthread_key_create(&newest_thread_local, destroy_thread_locals);
}

}  // namespace

extern "C" int ludostep_at_thread_exit(void (*destroy)(void*), void* object,
                                       void* module) __asm__("__wrap___cxa_thread_atexit");

int ludostep_at_thread_exit(void (*destroy)(void*), void* object, void* /*module*/) {
  auto* const older = static_cast<ThreadLocal*>(pthread_getspecific(newest_thread_local));
  return pthread_setspecific(newest_thread_local, new ThreadLocal{destroy, object, older});
}
