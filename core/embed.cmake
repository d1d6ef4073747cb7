# herald_embed(TARGET SYMBOL ROOT [GZIP] PATTERN...) compiles the matching files under ROOT into
# TARGET as `const struct herald_file SYMBOL[]`, each compressed if GZIP is given. Files that the
# build itself makes there are listed after GENERATED, in place of patterns. The build runs this same
# file as a script to write that C.

if(NOT CMAKE_SCRIPT_MODE_FILE)
    function(herald_embed target symbol root)
        cmake_parse_arguments(PARSE_ARGV 3 embed GZIP "" GENERATED)
        set(files ${embed_GENERATED})
        if(NOT files)
            list(TRANSFORM embed_UNPARSED_ARGUMENTS PREPEND "${root}/" OUTPUT_VARIABLE patterns)
            file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
        endif()
        set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded/${symbol}.c")
        add_custom_command(
            OUTPUT "${output}"
            COMMAND "${CMAKE_COMMAND}" "-DSYMBOL=${symbol}" "-DROOT=${root}" "-DFILES=${files}"
                    "-DOUTPUT=${output}" "-DGZIP=${embed_GZIP}"
                    -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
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
    if(GZIP)
        file(ARCHIVE_CREATE OUTPUT "${OUTPUT}.gz" PATHS "${path}" FORMAT raw COMPRESSION GZip)
        set(path "${OUTPUT}.gz")
    endif()
    file(SIZE "${path}" size)
    file(READ "${path}" hex HEX)
    if(GZIP)
        # Bytes 4 to 7 are the time, which would make each build differ.
        string(SUBSTRING "${hex}" 0 8 start)
        string(SUBSTRING "${hex}" 16 -1 rest)
        set(hex "${start}00000000${rest}")
    endif()
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    string(APPEND source "{\"${name}\", (const char *)(const unsigned char[]){${bytes}0}, ${size}},\n")
endforeach()
file(WRITE "${OUTPUT}" "${source}{0}};\n")
