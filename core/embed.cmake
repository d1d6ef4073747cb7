# herald_embed(TARGET SYMBOL ROOT PATTERN...) compiles the matching files under ROOT into TARGET as
# `const struct herald_file SYMBOL[]`. The build runs this same file as a script to write that C.

if(NOT CMAKE_SCRIPT_MODE_FILE)
    function(herald_embed target symbol root)
        list(TRANSFORM ARGN PREPEND "${root}/")
        file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
        set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded/${symbol}.c")
        add_custom_command(
            OUTPUT "${output}"
            COMMAND "${CMAKE_COMMAND}" "-DSYMBOL=${symbol}" "-DROOT=${root}" "-DFILES=${files}"
                    "-DOUTPUT=${output}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
            DEPENDS ${files} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
            COMMENT "Embedding ${symbol}"
            VERBATIM)
        target_sources(${target} PRIVATE "${output}")
    endfunction()
    return()
endif()

set(source "#include <herald/file.h>\n\nconst struct herald_file ${SYMBOL}[] = {\n")
foreach(path IN LISTS FILES)
    file(RELATIVE_PATH name "${ROOT}" "${path}")
    file(SIZE "${path}" size)
    file(READ "${path}" hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    string(APPEND source "{\"${name}\", (const char *)(const unsigned char[]){${bytes}0}, ${size}},\n")
endforeach()
file(WRITE "${OUTPUT}" "${source}{0}};\n")
