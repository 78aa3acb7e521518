gimlet_layer(execution USES gimlet_toolchain gimlet_ir)
