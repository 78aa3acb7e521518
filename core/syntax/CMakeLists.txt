include(FetchContent)
pkg_check_modules(TreeSitter REQUIRED IMPORTED_TARGET tree-sitter)

# The grammars come by name from npm, so that the user's own registry settings apply. For a build with no network,
# unpack the two tarballs and set FETCHCONTENT_SOURCE_DIR_TREE_SITTER_C and FETCHCONTENT_SOURCE_DIR_TREE_SITTER_CPP.
function(gimlet_grammar language version sha256)
    set(name tree_sitter_${language})
    string(TOUPPER ${name} upper_name)
    set(tarball ${CMAKE_CURRENT_BINARY_DIR}/tree-sitter-${language}-${version}.tgz)
    if(NOT FETCHCONTENT_SOURCE_DIR_${upper_name} AND NOT EXISTS ${tarball})
        find_program(NPM npm REQUIRED)
        execute_process(COMMAND ${NPM} pack --silent tree-sitter-${language}@${version}
            WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
    endif()
    FetchContent_Declare(${name} URL ${tarball} URL_HASH SHA256=${sha256} DOWNLOAD_EXTRACT_TIMESTAMP TRUE)
    FetchContent_MakeAvailable(${name})
    file(GLOB sources ${${name}_SOURCE_DIR}/src/*.c)
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PRIVATE ${${name}_SOURCE_DIR}/src)
endfunction()

gimlet_grammar(c 0.23.6 88175d4425037ec0026233a44f82064a676573b1fd748fc709ae607332151243)
gimlet_grammar(cpp 0.23.4 615d152f70e7a6bed8f15a93c3c0c264c40dc71c1b6a1445646fff9439e776bc)

gimlet_layer(syntax USES gimlet_ir)
target_link_libraries(gimlet_syntax PRIVATE gimlet_tiny_syntax PkgConfig::TreeSitter tree_sitter_c tree_sitter_cpp)
