set(GIMLET_SANITIZE "" CACHE STRING "A value for -fsanitize: address,undefined or thread")

if(GIMLET_SANITIZE)
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-fsanitize=${GIMLET_SANITIZE};-fno-sanitize-recover=all;-g1>")
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    # The front ends run with the overlay preloaded, and a shared runtime insists on being loaded first.
    add_link_options(-fsanitize=${GIMLET_SANITIZE} -static-libasan -static-libubsan -static-libtsan)
endif()

if(GIMLET_SANITIZE STREQUAL thread)
    add_library(gimlet_hand_offs OBJECT ${CMAKE_CURRENT_LIST_DIR}/QtHandOffs.cpp)
    target_link_libraries(gimlet_hand_offs PRIVATE Qt6::Core)
    # It only passes Qt's calls on, and is itself what the two threads share.
    target_compile_options(gimlet_hand_offs PRIVATE -O1 -fno-sanitize=thread)
    target_link_options(gimlet_hand_offs INTERFACE
        LINKER:--wrap=_ZN11QThreadPool5startESt8functionIFvvEEi LINKER:--wrap=_ZN11QThreadPool11waitForDoneEi
        LINKER:--wrap=_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv)
endif()

# Optimizing sanitized code takes long, so only the layers that do the heavy work are optimized.
function(gimlet_hasten_sanitized target)
    if(GIMLET_SANITIZE AND target MATCHES "_(ir|dumps|analysis|syntax)$")
        target_compile_options(${target} PRIVATE -O1)
    endif()
endfunction()
