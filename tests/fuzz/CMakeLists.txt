# Each target is a libFuzzer program under the fuzz preset, and otherwise a test that replays its
# corpus.
add_library(fuzz-support OBJECT fuzz.c demo_wars.c fight.c)
target_include_directories(fuzz-support PUBLIC .)
target_link_libraries(fuzz-support PUBLIC herald-server)

foreach(name mutator formula_mutator)
    add_library(fuzz-${name} OBJECT ${name}.c)
    target_link_libraries(fuzz-${name} PRIVATE herald-server)
    # Its own branches say nothing of Herald.
    target_compile_options(fuzz-${name} PRIVATE
                           $<$<BOOL:${HERALD_FUZZ}>:-fno-sanitize=fuzzer-no-link>)
endforeach()

# herald_fuzzer(NAME LIBRARY...) makes fuzz-NAME of targets/NAME.c. The libraries are for libFuzzer.
function(herald_fuzzer name)
    add_executable(fuzz-${name} targets/${name}.c)
    target_link_libraries(fuzz-${name} PRIVATE fuzz-support)
    if(HERALD_FUZZ)
        target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
        target_link_libraries(fuzz-${name} PRIVATE ${ARGN})
    else()
        target_sources(fuzz-${name} PRIVATE replay.c)
        file(GLOB corpus CONFIGURE_DEPENDS corpus/${name}/*)
        add_test(NAME fuzz-${name} COMMAND fuzz-${name} ${corpus})
    endif()
endfunction()

herald_fuzzer(resolve fuzz-mutator)
herald_fuzzer(house_rules fuzz-mutator)
herald_fuzzer(log fuzz-mutator)
herald_fuzzer(ruleset)
herald_fuzzer(exchange fuzz-formula_mutator)
herald_fuzzer(orders)
herald_fuzzer(sheet)
herald_fuzzer(url)
