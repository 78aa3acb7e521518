gimlet_layer(controls USES gimlet_painting)
