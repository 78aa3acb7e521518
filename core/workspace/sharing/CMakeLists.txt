gimlet_layer(sharing USES gimlet_links)
