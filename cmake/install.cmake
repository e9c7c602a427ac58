# `cmake --install`, the files for find_package, and CPack's .deb.
include(GNUInstallDirs)

# A project that fetches tileproof builds only the library, and installs only what its own program needs to run.
if(NOT PROJECT_IS_TOP_LEVEL)
  set_target_properties(tileproof tileproof_cli tileproof_studio PROPERTIES EXCLUDE_FROM_ALL ON)
  install(TARGETS tileproof_api LIBRARY NAMELINK_SKIP)
  return()
endif()

install(TARGETS tileproof)
install(PROGRAMS scripts/tileproof-slurm TYPE BIN)
install(TARGETS tileproof_api EXPORT tileproof INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY api/tileproof TYPE INCLUDE)

# These keep their places, so that the manual's links work.
set(data ${CMAKE_INSTALL_DATADIR}/tileproof)
install(FILES README.md DESTINATION ${data})
install(FILES build-web/studio.html DESTINATION ${data} OPTIONAL) # for `report --playable`
install(DIRECTORY docs examples schemas DESTINATION ${data})
install(FILES report/page/vendor/uPlot.LICENSE DESTINATION ${data}/report/page/vendor)

# The library links its dependencies privately, so its users have none to find.
include(CMakePackageConfigHelpers)
set(config ${CMAKE_INSTALL_LIBDIR}/cmake/tileproof)
install(EXPORT tileproof NAMESPACE tileproof:: FILE tileproofConfig.cmake DESTINATION ${config})
write_basic_package_version_file(tileproofConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/tileproofConfigVersion.cmake DESTINATION ${config})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "tileproof developers" CACHE STRING "The .deb's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Generate, prove and grade tile-puzzle levels")
set(CPACK_PACKAGE_DESCRIPTION "The command-line tool, its Slurm front end, and the library with its headers.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS slurm-client)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
include(CPack)
