gimlet_layer(layout USES gimlet_process)

# Graphviz lives in a program of its own: it can crash, cannot be cancelled, and is under the EPL.
pkg_check_modules(Graphviz REQUIRED IMPORTED_TARGET libgvc libcgraph)
find_library(GRAPHVIZ_DOT_LAYOUT gvplugin_dot_layout HINTS ${Graphviz_libgvc_LIBDIR}/graphviz REQUIRED)
add_executable(gimlet-layout worker/main.cpp worker/Labels.cpp)
target_include_directories(gimlet-layout PRIVATE ${CMAKE_BINARY_DIR}/include/layout)
target_link_libraries(gimlet-layout PRIVATE gimlet_settings PkgConfig::Graphviz ${GRAPHVIZ_DOT_LAYOUT})
set_target_properties(gimlet-layout PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${GIMLET_HELPER_DIRECTORY})
add_dependencies(gimlet_layout gimlet-layout)
