# herald_embed_manual(TARGET) compiles api-docs into TARGET: `manual_pages`, the Markdown as HTML,
# and `manual_attachments`, the pictures and example sheets.

find_program(CMARK_GFM cmark-gfm REQUIRED)

function(herald_embed_manual target)
    set(tools "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
    set(manual "${PROJECT_SOURCE_DIR}/api-docs")
    set(rendered "${CMAKE_CURRENT_BINARY_DIR}/manual")
    file(GLOB_RECURSE sources RELATIVE "${manual}" CONFIGURE_DEPENDS "${manual}/*.md")
    foreach(source IN LISTS sources)
        cmake_path(REPLACE_EXTENSION source LAST_ONLY html OUTPUT_VARIABLE page)
        add_custom_command(
            OUTPUT "${rendered}/${page}"
            COMMAND "${CMAKE_COMMAND}" "-DCMARK_GFM=${CMARK_GFM}" "-DMANUAL=${manual}"
                    "-DSOURCE=${manual}/${source}" "-DOUTPUT=${rendered}/${page}"
                    -P "${tools}/render.cmake"
            DEPENDS "${manual}/${source}" "${tools}/render.cmake" "${tools}/page.html.in"
            COMMENT "Rendering ${source}"
            VERBATIM)
        list(APPEND pages "${rendered}/${page}")
    endforeach()
    herald_embed(${target} manual_pages "${rendered}" GENERATED ${pages})
    herald_embed(${target} manual_attachments "${manual}" *.csv *.png)
endfunction()
