gimlet_layer(preferences USES gimlet_painting)
