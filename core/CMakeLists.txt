include(embed.cmake)

pkg_check_modules(CORE_LIBRARIES REQUIRED IMPORTED_TARGET GLOBAL
                  gmp jansson libpcre2-8 libsodium libutf8proc)

# Globbed, so that a new system is a folder and a line in the registry.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(libherald STATIC ${sources})
set_target_properties(libherald PROPERTIES OUTPUT_NAME herald)
target_include_directories(libherald PUBLIC include PRIVATE .)
# Of all that link the library, only its own tests see its inner headers and its archive.
set(in_tests $<STREQUAL:$<TARGET_PROPERTY:NAME>,core-tests>)
target_include_directories(libherald INTERFACE $<${in_tests}:${CMAKE_CURRENT_SOURCE_DIR}>)
target_compile_definitions(libherald INTERFACE
                           $<${in_tests}:HERALD_LIBRARY="$<TARGET_FILE:libherald>">)
target_link_libraries(libherald PUBLIC PkgConfig::CORE_LIBRARIES m)

herald_embed(libherald herald_system_files "${CMAKE_CURRENT_SOURCE_DIR}/systems" *.json)
herald_embed(libherald herald_template_files "${CMAKE_CURRENT_SOURCE_DIR}/templates" *.json *.rules)
herald_embed(libherald herald_engine_files "${CMAKE_CURRENT_SOURCE_DIR}/engine" *.json)
herald_embed(libherald herald_log_schema_files "${PROJECT_SOURCE_DIR}/schema/log" *.json)
