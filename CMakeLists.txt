cmake_minimum_required(VERSION 3.25)
project(herald VERSION 1.1.0 LANGUAGES C
        DESCRIPTION "A game-master server for forum roleplay, with a signed log")

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

option(HERALD_TESTS "Build the tests, which need Criterion" OFF)
option(HERALD_FUZZ "Build the fuzzers, which need clang" OFF)
set(HERALD_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wvla
                    -Wstrict-prototypes -Wmissing-prototypes -Wno-missing-field-initializers
                    $<$<C_COMPILER_ID:GNU>:-Wjump-misses-init>
                    # Messages are cut to their buffers on purpose.
                    $<$<C_COMPILER_ID:GNU>:-Wno-format-truncation>)
if(HERALD_SANITIZE)
    add_compile_options(-fsanitize=${HERALD_SANITIZE} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${HERALD_SANITIZE})
endif()

include(server/packaging/hardening.cmake)

find_package(PkgConfig REQUIRED)

add_subdirectory(core)
add_subdirectory(server)
include(server/packaging/package.cmake)
if(HERALD_TESTS)
    enable_testing()
    add_subdirectory(tests)
    # tests/ship/run builds these against the installed library; here they are for the linter.
    add_library(ship-programs OBJECT EXCLUDE_FROM_ALL tests/ship/audit.c tests/ship/shot.c)
    target_link_libraries(ship-programs PRIVATE libherald)
endif()
if(HERALD_TESTS OR HERALD_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
