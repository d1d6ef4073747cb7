# The programs that tests/bench/run times. They are no tests, so they are built only when named.
foreach(name signatures odds)
    add_executable(bench-${name} EXCLUDE_FROM_ALL ${name}.c)
    target_compile_definitions(bench-${name} PRIVATE _GNU_SOURCE)
    target_link_libraries(bench-${name} PRIVATE libherald)
endforeach()
