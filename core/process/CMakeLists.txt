gimlet_layer(process USES Qt6::Core)
