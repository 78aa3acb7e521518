gimlet_layer(exports USES gimlet_listings gimlet_sharing)
file(GLOB handout_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/handout/*)
qt_add_resources(gimlet_exports handout PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${handout_files})
