gimlet_layer(lessons USES gimlet_presenters)
file(GLOB lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/lessons/*.md)
qt_add_resources(gimlet_lessons lessons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${lessons})
