foreach(layer preferences commands window menus)
    add_subdirectory(${layer})
endforeach()

gimlet_layer(app USES gimlet_menus)
file(GLOB examples CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/resources/examples/*)
qt_add_resources(gimlet_app resources PREFIX / BASE ../resources FILES ${examples} ../resources/icons/gimlet.svg)

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(gimlet_app TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE translations OPTIONS -silent)
qt_add_resources(gimlet_app translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations})

add_executable(gimlet main.cpp)
target_link_libraries(gimlet PRIVATE gimlet_app gimlet_settings $<TARGET_NAME_IF_EXISTS:gimlet_hand_offs>)
add_dependencies(gimlet gcctiny ghello)
