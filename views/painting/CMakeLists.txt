gimlet_layer(painting USES gimlet_exports gimlet_lessons Qt6::Widgets)
target_link_libraries(gimlet_painting PRIVATE Qt6::Svg)
