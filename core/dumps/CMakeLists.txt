gimlet_layer(dumps USES gimlet_ir)
