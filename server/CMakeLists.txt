include(layer.cmake)
include(manual/manual.cmake)

find_package(Threads REQUIRED)
pkg_check_modules(MICROHTTPD REQUIRED IMPORTED_TARGET GLOBAL libmicrohttpd)
pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET GLOBAL sqlite3)
pkg_check_modules(HTTP_CLIENT REQUIRED IMPORTED_TARGET GLOBAL libcurl>=7.87)

# Every layer, and so all but main(): tests and fuzzers link the code that the daemon runs.
add_library(herald-server INTERFACE)

# Of the core's inner headers, the server sees these and no others.
add_library(herald-law INTERFACE)
herald_expose(herald-law INTERFACE "${PROJECT_SOURCE_DIR}/core/law")
herald_expose(herald-law INTERFACE "${PROJECT_SOURCE_DIR}/core/verify")

# From the bottom up. A layer also sees all that lies beneath those that it is on.
herald_layer(host)
herald_layer(http ON host USES PkgConfig::MICROHTTPD)
herald_layer(store ON host USES PkgConfig::SQLITE)
herald_layer(logfile ON law)
herald_layer(projection ON law store)
herald_layer(ledger ON projection)
herald_layer(datadir ON ledger)
herald_layer(views ON ledger)
herald_layer(accounts ON views)
herald_layer(sheets ON accounts USES csv)
herald_layer(reports ON views)
herald_layer(orders ON reports sheets)
herald_layer(discord ON accounts reports USES PkgConfig::HTTP_CLIENT)
herald_layer(api ON accounts datadir discord http orders sheets)
herald_layer(interactions ON api)
herald_layer(cli ON interactions logfile)

herald_embed(herald-store migration_files "${PROJECT_SOURCE_DIR}/migrations" *.sql)
herald_embed(herald-views schema_files "${PROJECT_SOURCE_DIR}/schema/api" *.json)
set(console_root "${CMAKE_CURRENT_SOURCE_DIR}/web")
set(console_patterns *.html *.css *.js *.svg)
herald_embed(herald-api console_files "${console_root}" ${console_patterns})
herald_embed(herald-api console_files_gzipped "${console_root}" GZIP ${console_patterns})
herald_embed_manual(herald-api)

add_executable(herald cli/main.c)
target_link_libraries(herald PRIVATE herald-cli)
set_target_properties(herald PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
