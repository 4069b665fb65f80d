include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Lifescope)
install(TARGETS lifescope_core EXPORT Lifescope)
install(TARGETS lifescope-worker DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/lifescope)
install(EXPORT Lifescope NAMESPACE Lifescope:: FILE LifescopeConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(LifescopeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/LifescopeConfigVersion.cmake DESTINATION ${package_folder})

install(FILES README.md CHANGELOG.md CONTRIBUTING.md resources/desktop/copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/lifescope)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/lifescope)

function(lifescope_install_program name)
  install(TARGETS ${name})
  set(page ${PROJECT_BINARY_DIR}/man/${name}.1.gz)
  add_custom_command(OUTPUT ${page}
    COMMAND ${CMAKE_COMMAND} -E make_directory man
    COMMAND gzip -9nc ${PROJECT_SOURCE_DIR}/resources/man/${name}.1 > ${page}
    DEPENDS resources/man/${name}.1)
  add_custom_target(${name}-man DEPENDS ${page})
  add_dependencies(${name} ${name}-man)
  install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endfunction()

if(TARGET lifescope-cli)
  lifescope_install_program(lifescope-cli)
  install(DIRECTORY resources/scripts DESTINATION ${CMAKE_INSTALL_DATADIR}/lifescope)
  install(TARGETS lifescope-blas lifescope-blas-module
    DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/lifescope)
endif()

if(TARGET lifescope)
  set(id org.lifescope.Lifescope)
  lifescope_install_program(lifescope)
  install(FILES resources/desktop/${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES resources/desktop/${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
  install(FILES resources/desktop/${id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
  install(FILES resources/icons/lifescope.svg RENAME ${id}.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()
