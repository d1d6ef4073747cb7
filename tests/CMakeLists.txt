pkg_check_modules(CRITERION REQUIRED IMPORTED_TARGET criterion)
pkg_check_modules(CURL REQUIRED IMPORTED_TARGET libcurl)

# What tests use to run the daemon and talk to it; server/harness/harness.h is its guide.
file(GLOB sources CONFIGURE_DEPENDS server/harness/*.c)
add_library(harness STATIC ${sources})
target_include_directories(harness PUBLIC server)
target_compile_definitions(harness PRIVATE _GNU_SOURCE
                           HERALD_PROGRAM="${PROJECT_BINARY_DIR}/herald")
target_link_libraries(harness PUBLIC libherald PkgConfig::CRITERION PkgConfig::CURL)
add_dependencies(harness herald)

# herald_suite(NAME LIBRARY...) makes one Criterion program of the C files in tests/NAME.
function(herald_suite name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/${name}/*.c")
    list(FILTER sources EXCLUDE REGEX "/server/harness/[^/]*$")
    if(NOT sources)
        message(FATAL_ERROR "The suite ${name} has no tests.")
    endif()
    add_executable(${name}-tests ${sources})
    target_include_directories(${name}-tests PRIVATE ${name})
    target_compile_definitions(${name}-tests PRIVATE _GNU_SOURCE
                               SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                               HERALD_PROGRAM="${PROJECT_BINARY_DIR}/herald")
    target_link_libraries(${name}-tests PRIVATE PkgConfig::CRITERION ${ARGN})
    add_test(NAME ${name} COMMAND ${name}-tests)
    # Criterion counts a leak as a failure only if the sanitizer aborts.
    set_tests_properties(${name} PROPERTIES ENVIRONMENT ASAN_OPTIONS=abort_on_error=1)
endfunction()

herald_suite(core libherald)
herald_suite(http harness herald-server)
herald_suite(server harness herald-server)

# Preloaded into the daemon, ahead of any sanitizer, to make its disk fail.
add_library(failing-disk MODULE faults/failing_disk.c)
target_compile_definitions(failing-disk PRIVATE _GNU_SOURCE)
target_compile_options(failing-disk PRIVATE -fno-sanitize=all)
target_link_options(failing-disk PRIVATE -fno-sanitize=all)
set_source_files_properties(server/durability/disk.c PROPERTIES
                            COMPILE_DEFINITIONS FAILING_DISK="$<TARGET_FILE:failing-disk>")
add_dependencies(server-tests failing-disk)

# herald_node_suite(NAME) has Node run the files *.test.js in tests/NAME.
function(herald_node_suite name)
    file(GLOB sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/${name}/*.test.js")
    if(NOT sources)
        message(FATAL_ERROR "The suite ${name} has no tests.")
    endif()
    add_test(NAME ${name} COMMAND node --test --test-reporter=spec ${sources})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900
                         ENVIRONMENT "HERALD_PROGRAM=${PROJECT_BINARY_DIR}/herald;NO_COLOR=1")
endfunction()

herald_node_suite(api)
herald_node_suite(web)

add_subdirectory(bench)
