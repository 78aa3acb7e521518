gimlet_layer(menus USES gimlet_window)
