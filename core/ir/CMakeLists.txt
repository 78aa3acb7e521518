gimlet_layer(ir)
