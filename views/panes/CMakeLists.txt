gimlet_layer(panes USES gimlet_contents)
