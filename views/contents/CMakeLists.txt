gimlet_layer(contents USES gimlet_controls)
