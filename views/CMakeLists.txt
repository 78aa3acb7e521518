gimlet_layer(views USES gimlet_exports gimlet_lessons Qt6::Widgets)
target_link_libraries(gimlet_views PRIVATE Qt6::Svg)
