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

# Sanitized code takes long to compile, so only the layers that do the heavy work are optimized, and the others
# precompile Qt. The plain build precompiles nothing, which would hide a missing include.
function(gimlet_hasten_sanitized target)
    if(NOT GIMLET_SANITIZE)
        return()
    elseif(target MATCHES "_(ir|dumps|analysis|syntax)$")
        target_compile_options(${target} PRIVATE -O1)
    elseif(NOT target MATCHES "^(sweep|accuracy|bench)$")
        target_precompile_headers(${target} PRIVATE <QCoreApplication> <QDir> <QTimer> <QThreadPool> <QProcess>
            <chrono> <map> <ranges> <set> <stop_token> <unordered_map>)
    endif()
    if(target MATCHES "views|app|window|menus")
        target_precompile_headers(${target} PRIVATE <QMainWindow> <QPainter> <QPlainTextEdit>)
    endif()
    if(target MATCHES "-tests$")
        target_precompile_headers(${target} PRIVATE <gmock/gmock.h>)
    endif()
endfunction()
