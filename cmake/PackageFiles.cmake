# CPack runs this, for the files that only the .deb has.

set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
set(package ${CPACK_PACKAGE_NAME})
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/${package}/changelog "${package} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * /usr/share/doc/lifescope/CHANGELOG.md lists the changes.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")
execute_process(COMMAND gzip -9n ${share}/doc/${package}/changelog COMMAND_ERROR_IS_FATAL ANY)
file(WRITE ${share}/lintian/overrides/${package}
  "# One package has the programs, the library and its headers, which share a worker.
${package}: link-to-shared-library-in-wrong-package *
${package}: package-name-doesnt-match-sonames *
# CPack always adds these calls, which the trigger makes needless.
${package}: maintscript-calls-ldconfig *
")
