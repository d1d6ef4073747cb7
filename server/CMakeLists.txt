find_package(Threads REQUIRED)
pkg_check_modules(SERVER_LIBRARIES REQUIRED IMPORTED_TARGET GLOBAL libmicrohttpd sqlite3)

# All but main(), so that tests and fuzzers link the code that the daemon runs.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/cli/main\\.c$")
add_library(herald-server STATIC ${sources})
target_include_directories(herald-server PUBLIC . ../core)
target_compile_definitions(herald-server PUBLIC _GNU_SOURCE HERALD_VERSION="${PROJECT_VERSION}")
target_link_libraries(herald-server PUBLIC libherald PkgConfig::SERVER_LIBRARIES Threads::Threads csv)

pkg_check_modules(WEBHOOK_CLIENT REQUIRED IMPORTED_TARGET GLOBAL libcurl>=7.87)
target_link_libraries(herald-server PUBLIC PkgConfig::WEBHOOK_CLIENT)

herald_embed(herald-server schema_files "${PROJECT_SOURCE_DIR}/schema/api" *.json)
herald_embed(herald-server migration_files "${PROJECT_SOURCE_DIR}/migrations" *.sql)
set(console_root "${CMAKE_CURRENT_SOURCE_DIR}/web")
set(console_patterns *.html *.css *.js *.svg)
herald_embed(herald-server console_files "${console_root}" ${console_patterns})
herald_embed(herald-server console_files_gzipped "${console_root}" GZIP ${console_patterns})

add_executable(herald cli/main.c)
target_link_libraries(herald PRIVATE herald-server)
set_target_properties(herald PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
