gimlet_layer(window USES gimlet_commands)
