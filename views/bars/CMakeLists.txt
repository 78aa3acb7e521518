gimlet_layer(bars USES gimlet_controls)
