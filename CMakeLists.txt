cmake_minimum_required(VERSION 3.25)
project(Gimlet VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)
# Gimlet finds its helper programs here, relative to its own executable.
set(GIMLET_HELPER_DIRECTORY ${CMAKE_BINARY_DIR}/lib/gimlet)

option(GIMLET_WERROR "Treat compiler warnings as errors" OFF)
option(BUILD_TESTING "Build the tests and the benchmark" ON)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
    set(CMAKE_C_COMPILER_LAUNCHER ${CCACHE})
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui LinguistTools Widgets Svg)
find_package(PkgConfig REQUIRED)
include(tests/sanitizers/Sanitizers.cmake)

add_library(gimlet_settings INTERFACE)
target_compile_options(gimlet_settings INTERFACE
    -Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${GIMLET_WERROR}>:-Werror>)
target_compile_definitions(gimlet_settings INTERFACE
    QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_KEYWORDS GIMLET_VERSION="${PROJECT_VERSION}")

# Most of a compile goes into Qt's headers, so a build that nobody edits takes a folder's files as one. The plain build
# with the tests takes each alone, which shows a missing include.
function(gimlet_join_folders target)
    if(BUILD_TESTING AND NOT GIMLET_SANITIZE)
        return()
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    # GCC takes each of the joined files for a header, where a class of an unnamed namespace would be a mistake.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    foreach(source ${ARGN})
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# gimlet_layer(NAME [USES targets...]) makes the current folder a library. Its headers are reached as "NAME/..."
# through a link that only its users get, so an include against the layering does not compile.
function(gimlet_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 LAYER "" "" "USES")
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    file(GLOB own_headers CONFIGURE_DEPENDS *.h)
    foreach(header ${own_headers})
        file(STRINGS ${header} qt_objects REGEX "^ *Q_OBJECT$")
        if(qt_objects)
            qt_wrap_cpp(sources ${header})
        endif()
    endforeach()
    add_library(gimlet_${name} STATIC ${sources})
    set(headers ${CMAKE_BINARY_DIR}/include/${name})
    file(MAKE_DIRECTORY ${headers})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${headers}/${name} SYMBOLIC)
    target_include_directories(gimlet_${name} PUBLIC ${headers})
    target_link_libraries(gimlet_${name} PUBLIC ${LAYER_USES} PRIVATE gimlet_settings)
    gimlet_hasten_sanitized(gimlet_${name})
    gimlet_join_folders(gimlet_${name} ${sources})
endfunction()

foreach(layer process ir languages syntax layout dumps analysis explain toolchain execution experiments workspace
        lessons exports)
    add_subdirectory(core/${layer})
endforeach()
add_subdirectory(views)
add_subdirectory(app)
add_subdirectory(packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
