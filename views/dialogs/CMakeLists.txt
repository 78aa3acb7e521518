gimlet_layer(dialogs USES gimlet_controls)
