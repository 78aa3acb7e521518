gimlet_layer(app USES gimlet_views)
file(GLOB examples CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/resources/examples/*)
qt_add_resources(gimlet_app resources PREFIX / BASE ../resources FILES ${examples} ../resources/icons/gimlet.svg)

add_executable(gimlet main.cpp)
target_link_libraries(gimlet PRIVATE gimlet_app gimlet_settings)
add_dependencies(gimlet gcctiny ghello)
