gimlet_layer(toolchain USES gimlet_process gimlet_syntax)

# The plugin and the generator ship as source, since they have to be built for each compiler.
file(GLOB plugin_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} plugin/* generator/*)
foreach(source ${plugin_sources})
    configure_file(${source} ${GIMLET_HELPER_DIRECTORY}/${source} COPYONLY)
endforeach()

# The overlay is loaded into GCC, so it takes none of this build's flags: a sanitizer's runtime would stop GCC.
set(overlay ${GIMLET_HELPER_DIRECTORY}/libgimlet-overlay.so)
add_custom_command(OUTPUT ${overlay}
    COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -O2 -Wall -Wextra $<$<BOOL:${GIMLET_WERROR}>:-Werror> -shared -fPIC
        -fno-exceptions -Wl,--as-needed -o ${overlay} ${CMAKE_CURRENT_SOURCE_DIR}/overlay/overlay.cpp
    DEPENDS overlay/overlay.cpp COMMAND_EXPAND_LISTS VERBATIM)
add_custom_target(gimlet_overlay DEPENDS ${overlay})
add_dependencies(gimlet_toolchain gimlet_overlay)
