gimlet_layer(views USES gimlet_workspace Qt6::Widgets)
