gimlet_layer(explain USES gimlet_analysis gimlet_dumps)
target_link_libraries(gimlet_explain PRIVATE Qt6::Core)

file(GLOB glossaries CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/reference/*.tsv)
qt_add_resources(gimlet_explain glossaries PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${glossaries})
