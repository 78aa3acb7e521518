# The folders are not those of GNUInstallDirs, because the executable looks for its helpers in ../lib/gimlet.
install(TARGETS gimlet DESTINATION bin)
install(DIRECTORY ${GIMLET_HELPER_DIRECTORY} DESTINATION lib USE_SOURCE_PERMISSIONS)

install(FILES desktop/gimlet.desktop DESTINATION share/applications)
install(FILES desktop/gimlet.metainfo.xml DESTINATION share/metainfo)
install(FILES desktop/gimlet.mime.xml DESTINATION share/mime/packages RENAME gimlet.xml)
install(FILES desktop/completion.bash DESTINATION share/bash-completion/completions RENAME gimlet)
install(FILES ../resources/icons/gimlet.svg DESTINATION share/icons/hicolor/scalable/apps)
install(DIRECTORY ../resources/examples DESTINATION share/gimlet)
install(DIRECTORY ../docs DESTINATION share/doc/gimlet)
install(FILES ../README.md ../LICENSE DESTINATION share/doc/gimlet)

# The grammars are linked into the executable, so their notices go wherever it does.
foreach(language c cpp)
    FetchContent_GetProperties(tree_sitter_${language} SOURCE_DIR grammar)
    install(FILES ${grammar}/LICENSE DESTINATION share/doc/gimlet RENAME LICENSE.tree-sitter-${language})
endforeach()

# The man page is made from --help, so that the two cannot differ.
set(manual ${CMAKE_CURRENT_BINARY_DIR}/gimlet.1)
install(CODE "execute_process(COMMAND [[$<TARGET_FILE:gimlet>]] --help
    COMMAND awk -v version=${PROJECT_VERSION} -f [[${CMAKE_CURRENT_SOURCE_DIR}/desktop/manual.awk]]
    OUTPUT_FILE [[${manual}]] COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${manual} DESTINATION share/man/man1)
