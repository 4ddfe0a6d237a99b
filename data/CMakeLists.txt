# The translations, and all that is installed beside the program and its library.
find_program(MSGFMT msgfmt REQUIRED)

# The program looks for this folder beside itself, so a build speaks every language too.
set(locale_dir ${PROJECT_BINARY_DIR}/ludo-locale)
foreach(language IN LISTS ludo_languages)
  set(source ${CMAKE_CURRENT_SOURCE_DIR}/translations/${language}.po)
  set(folder ${locale_dir}/${language}/LC_MESSAGES)
  add_custom_command(OUTPUT ${folder}/ludo.mo DEPENDS ${source} VERBATIM
                     COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
                     COMMAND ${MSGFMT} --output-file=${folder}/ludo.mo ${source})
  list(APPEND catalogues ${folder}/ludo.mo)
  install(FILES ${folder}/ludo.mo DESTINATION ${CMAKE_INSTALL_LOCALEDIR}/${language}/LC_MESSAGES)
endforeach()
add_custom_target(translations DEPENDS ${catalogues})
add_dependencies(ludo translations)

install(FILES completions/ludo.bash RENAME ludo
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES completions/_ludo DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
install(FILES completions/ludo.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
install(FILES ../man/ludo.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ../README.md ../CHANGELOG.md ../LICENSE TYPE DOC)
install(DIRECTORY ../docs TYPE DOC REGEX "pictures/(make|.*\\.py)$" EXCLUDE)

include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/ludo)
write_basic_package_version_file(ludo-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT ludo NAMESPACE ludo:: FILE ludo-targets.cmake DESTINATION ${package_dir})
install(FILES package/ludo-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/ludo-config-version.cmake
        DESTINATION ${package_dir})

if(LUDO_STATIC)
  set(CPACK_GENERATOR TGZ)
  string(TOLOWER ludo-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}
         CPACK_PACKAGE_FILE_NAME)
else()
  set(CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT
    "The ludo developers <maintainers@users.noreply.ludo.example>"
    CACHE STRING "Who answers for the package")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "board game for people and bots in a terminal")
set(CPACK_PACKAGE_DESCRIPTION_FILE ${CMAKE_CURRENT_SOURCE_DIR}/package/description)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/package/debian.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Whatever the umask of the person who packs it.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
