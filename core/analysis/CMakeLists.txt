gimlet_layer(analysis USES gimlet_ir)
