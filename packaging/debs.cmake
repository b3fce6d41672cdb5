# `cpack --preset release` leaves ludostep, ludostep-desktop and python3-ludostep in build/release/packages.

# Sets `result` to a group of debian-packages.txt, written as a control file's list.
function(ludostep_debian_packages result group)
  file(STRINGS debian-packages.txt lines REGEX "^${group} ")
  list(TRANSFORM lines REPLACE "^${group} +" "")
  string(REGEX REPLACE "[ ;]+" ", " packages "${lines}")
  set(${result} "${packages}" PARENT_SCOPE)
endfunction()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS debian-packages.txt)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
# The project has no mailbox, and .invalid is the domain that says so. Whoever publishes the packages gives their own.
set(CPACK_PACKAGE_CONTACT "Ludostep contributors <contributors@ludostep.invalid>" CACHE STRING "The packages' Maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Turn-based games for a LAN, with sealed replays and bots")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_CLI_PACKAGE_NAME ludostep)
set(CPACK_DEBIAN_CLI_DESCRIPTION "The command line, which needs no Qt: it plays, hosts, verifies and grades matches.")
ludostep_debian_packages(CPACK_DEBIAN_CLI_PACKAGE_RECOMMENDS bots)
# Older ones lack --disable-userns.
string(REPLACE bubblewrap "bubblewrap (>= 0.8.0)" CPACK_DEBIAN_CLI_PACKAGE_RECOMMENDS "${CPACK_DEBIAN_CLI_PACKAGE_RECOMMENDS}")

set(CPACK_DEBIAN_DESKTOP_PACKAGE_NAME ludostep-desktop)
set(CPACK_DEBIAN_DESKTOP_DESCRIPTION "The client that people play in, and the replay viewer.")
ludostep_debian_packages(plugins desktop)
set(CPACK_DEBIAN_DESKTOP_PACKAGE_DEPENDS "ludostep (= ${PROJECT_VERSION}), hicolor-icon-theme, shared-mime-info, ${plugins}")

if(TARGET python_package)
  get_target_property(minor python_package PYTHON_MINOR_VERSION)
  math(EXPR next "${minor} + 1")
  set(CPACK_DEBIAN_PYTHON_PACKAGE_NAME python3-ludostep)
  set(CPACK_DEBIAN_PYTHON_PACKAGE_SECTION python)
  set(CPACK_DEBIAN_PYTHON_DESCRIPTION "The games' rules for Python, for bots that look ahead.")
  set(CPACK_DEBIAN_PYTHON_PACKAGE_DEPENDS "python3 (>= 3.${minor}~), python3 (<< 3.${next})")
  set(CPACK_DEBIAN_PYTHON_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/python/prerm)
  string(APPEND CPACK_DEBIAN_CLI_PACKAGE_RECOMMENDS ", python3-ludostep (= ${PROJECT_VERSION})")
endif()

include(CPack)
