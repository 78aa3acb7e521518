gimlet_layer(listings USES gimlet_links)
