gimlet_layer(app USES gimlet_views)
qt_add_resources(gimlet_app resources PREFIX / BASE ../resources
    FILES ../resources/examples/sum.c ../resources/icons/gimlet.svg)

add_executable(gimlet main.cpp)
target_link_libraries(gimlet PRIVATE gimlet_app gimlet_settings)
add_dependencies(gimlet gcctiny ghello)
