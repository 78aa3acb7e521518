gimlet_layer(builds USES gimlet_source gimlet_dumps gimlet_layout)
