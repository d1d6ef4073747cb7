# herald_layer(FOLDER [ON LAYER...] [USES LIBRARY...]) makes the library herald-FOLDER of the C files
# under server/FOLDER. It may include its own headers and those of the layers beneath it, and no
# others, as each folder is reached through an include directory that holds only a link to it.

function(herald_expose target scope folder)
    cmake_path(GET folder FILENAME name)
    set(directory "${CMAKE_CURRENT_BINARY_DIR}/layers/${name}")
    file(MAKE_DIRECTORY "${directory}")
    file(CREATE_LINK "${folder}" "${directory}/${name}" SYMBOLIC)
    target_include_directories(${target} ${scope} "${directory}")
endfunction()

function(herald_layer folder)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "ON;USES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.c")
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    add_library(herald-${folder} STATIC ${sources})
    herald_expose(herald-${folder} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}/${folder}")
    target_compile_definitions(herald-${folder} PUBLIC _GNU_SOURCE
                               HERALD_VERSION="${PROJECT_VERSION}")
    list(TRANSFORM layer_ON PREPEND herald-)
    target_link_libraries(herald-${folder} PUBLIC ${layer_ON} ${layer_USES} libherald
                          Threads::Threads)
    target_link_libraries(herald-server INTERFACE herald-${folder})
endfunction()
