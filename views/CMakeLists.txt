foreach(layer painting controls contents panes bars dialogs)
    add_subdirectory(${layer})
endforeach()
