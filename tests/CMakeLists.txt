find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
include(GoogleTest)

add_library(gimlet_test_support STATIC support/Support.cpp support/Mutator.cpp)
target_include_directories(gimlet_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(gimlet_test_support PUBLIC gimlet_presenters)
if(NOT GIMLET_SANITIZE)
    target_compile_options(gimlet_test_support PUBLIC -O1)
endif()
target_compile_definitions(gimlet_test_support PUBLIC
    GIMLET_CASES="${CMAKE_CURRENT_SOURCE_DIR}/cases" GIMLET_BENCH_INPUTS="${CMAKE_CURRENT_SOURCE_DIR}/bench/inputs"
    GIMLET_RECORDED="${CMAKE_CURRENT_SOURCE_DIR}/recorded" GIMLET_TEST_CACHE="${CMAKE_CURRENT_BINARY_DIR}/cache"
    GIMLET_TRANSLATIONS="${PROJECT_SOURCE_DIR}/translations" GIMLET_MRMR16_FOLDER="${PROJECT_BINARY_DIR}/mrmr16/objects")

function(gimlet_test_program name)
    cmake_parse_arguments(PARSE_ARGV 1 TEST "" "" "FOLDERS;USES")
    list(TRANSFORM TEST_FOLDERS APPEND /*.cpp)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${TEST_FOLDERS})
    list(FILTER sources EXCLUDE REGEX "/(inputs|plugin)/[^/]*$")
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE gimlet_test_support ${TEST_USES})
    target_link_libraries(${name} PRIVATE $<TARGET_NAME_IF_EXISTS:gimlet_hand_offs>)
    add_dependencies(${name} gimlet gcctiny ghello)
    gimlet_join_folders(${name} ${sources})
endfunction()

gimlet_test_program(core-tests FOLDERS core fuzz
    USES gimlet_exports gimlet_lessons gimlet_tiny_checker GTest::gtest GTest::gmock)
gimlet_test_program(app-tests FOLDERS app views USES gimlet_app Qt6::Test GTest::gtest GTest::gmock)
gtest_discover_tests(core-tests NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)
gtest_discover_tests(app-tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)

gimlet_test_program(sweep FOLDERS sweep)
add_test(NAME Sweep.Sample COMMAND sweep --sample)
set_tests_properties(Sweep.Sample PROPERTIES COST 100)

gimlet_test_program(accuracy FOLDERS accuracy)
target_compile_definitions(accuracy PRIVATE GIMLET_TRUTH_PLUGIN="${CMAKE_CURRENT_SOURCE_DIR}/accuracy/plugin/truth.cpp")
add_test(NAME Accuracy.Sample COMMAND accuracy --sample)
set_tests_properties(Accuracy.Sample PROPERTIES COST 50)

gimlet_test_program(bench FOLDERS bench USES gimlet_app Qt6::Test)
