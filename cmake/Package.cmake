# `cpack` makes a .deb of what was built: lifescope, or without the window lifescope-cli.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Lifescope project" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION "Lifescope runs Life and other cellular automata on GPUs and on all the
cores of a CPU, lists OpenCL devices, and compares their speeds.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "pocl-opencl-icd | opencl-icd")

if(TARGET lifescope)
  set(CPACK_PACKAGE_NAME lifescope)
  # Qt loads these as it runs, so nothing links them.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "golly, qt6-wayland")
  set(CPACK_DEBIAN_PACKAGE_PROVIDES lifescope-cli)
  set(CPACK_DEBIAN_PACKAGE_CONFLICTS lifescope-cli)
  set(CPACK_DEBIAN_PACKAGE_REPLACES lifescope-cli)
else()
  set(CPACK_PACKAGE_NAME lifescope-cli)
endif()

# What Debian's policy asks of a package with a library.
set(debian ${PROJECT_BINARY_DIR}/debian)
file(CONFIGURE OUTPUT ${debian}/triggers CONTENT "activate-noawait ldconfig\n")
file(CONFIGURE OUTPUT ${debian}/shlibs CONTENT
  "liblifescope ${LIFESCOPE_LIBRARY_VERSION} ${CPACK_PACKAGE_NAME} (>= ${PROJECT_VERSION})\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${debian}/triggers ${debian}/shlibs)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/PackageFiles.cmake)

include(CPack)
