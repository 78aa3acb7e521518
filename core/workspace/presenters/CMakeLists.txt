gimlet_layer(presenters USES gimlet_session)
