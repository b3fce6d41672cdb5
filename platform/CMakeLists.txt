# This folder has the headers and what all systems share. The folder of one system has the rest.
if(WIN32)
  set(system windows)
  set(system_libraries iphlpapi ws2_32 winmm)
  # For windows/utf8_paths.cpp and windows/thread_locals.cpp.
  set(wrapped -Wl,--wrap=_ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_,--wrap=__cxa_thread_atexit)
else()
  set(system linux)
  find_package(Iconv REQUIRED)
  set(system_libraries Iconv::Iconv)
endif()
ludostep_library(platform HEADERS json FOLDERS . ${system} EXCEPT ${system}/sound.cpp
                 USES core_base Threads::Threads ${system_libraries} ${wrapped})

# Apart, so that the command line needs no sound library.
if(Qt6_FOUND)
  if(NOT WIN32)
    pkg_check_modules(pulse REQUIRED libpulse-simple)
  endif()
  ludostep_library(sound SOURCES ${system}/sound.cpp USES ${pulse_LINK_LIBRARIES} ${system_libraries})
endif()
