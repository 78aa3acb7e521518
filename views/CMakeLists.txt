gimlet_layer(views USES gimlet_lessons Qt6::Widgets)
