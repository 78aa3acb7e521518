# No Qt in this folder: loading it would take longer than compiling a small program does.
set(headers ${CMAKE_BINARY_DIR}/include/languages)
file(MAKE_DIRECTORY ${headers})
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${headers}/languages SYMBOLIC)

add_library(gimlet_tiny_syntax STATIC tiny/Lexer.cpp tiny/Parser.cpp tiny/TokenReader.cpp tiny/Outline.cpp)
target_include_directories(gimlet_tiny_syntax PUBLIC ${headers})
target_link_libraries(gimlet_tiny_syntax PUBLIC gimlet_ir PRIVATE gimlet_settings)

add_library(gimlet_tiny_checker STATIC tiny/Types.cpp tiny/Checker.cpp)
target_link_libraries(gimlet_tiny_checker PUBLIC gimlet_tiny_syntax PRIVATE gimlet_settings)

# libgccjit is under the GPL and dies of internal errors, so only the two compilers link it.
find_program(GCC_DRIVER gcc REQUIRED)
execute_process(COMMAND ${GCC_DRIVER} -print-file-name= OUTPUT_VARIABLE gcc_folder OUTPUT_STRIP_TRAILING_WHITESPACE)
execute_process(COMMAND ${GCC_DRIVER} -dumpmachine OUTPUT_VARIABLE gcc_target OUTPUT_STRIP_TRAILING_WHITESPACE)
find_file(GCCJIT_HEADER libgccjit.h HINTS ${gcc_folder}/include REQUIRED)
find_library(GCCJIT_LIBRARY gccjit HINTS ${gcc_folder} REQUIRED)
# The header's neighbours are GCC's own stddef.h and the like, which clang-tidy must not see.
set(gccjit_headers ${CMAKE_CURRENT_BINARY_DIR}/gccjit)
configure_file(${GCCJIT_HEADER} ${gccjit_headers}/libgccjit.h COPYONLY)

file(GLOB driver_sources CONFIGURE_DEPENDS driver/*.cpp)
add_library(gimlet_driver STATIC ${driver_sources})
target_include_directories(gimlet_driver PUBLIC ${headers})
target_include_directories(gimlet_driver SYSTEM PUBLIC ${gccjit_headers})
target_compile_definitions(gimlet_driver PRIVATE GIMLET_JIT_TARGET="${gcc_target}")
target_link_libraries(gimlet_driver PUBLIC gimlet_ir gimlet_settings ${GCCJIT_LIBRARY})
# Loading the C++ library at run time would add a tenth to a small compile.
target_link_options(gimlet_driver INTERFACE -static-libstdc++ -static-libgcc)

add_executable(gcctiny tiny/main.cpp tiny/Layout.cpp tiny/Storage.cpp tiny/Lowering.cpp)
target_link_libraries(gcctiny PRIVATE gimlet_driver gimlet_tiny_checker)

add_executable(ghello hello/main.cpp)
target_link_libraries(ghello PRIVATE gimlet_driver)

install(TARGETS gcctiny ghello DESTINATION bin)
