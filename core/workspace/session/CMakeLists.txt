gimlet_layer(session USES gimlet_listings gimlet_sharing)
