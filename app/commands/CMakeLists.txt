gimlet_layer(commands USES gimlet_preferences)
