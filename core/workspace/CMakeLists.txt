foreach(layer source builds links sharing listings session presenters)
    add_subdirectory(${layer})
endforeach()
