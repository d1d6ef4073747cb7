# A script that makes the web page OUTPUT of the Markdown file SOURCE, which lies under MANUAL.
# Every address in the page is relative, so that it also works under a proxy's path.
cmake_minimum_required(VERSION 3.25)

cmake_path(GET SOURCE PARENT_PATH folder)
cmake_path(GET MANUAL PARENT_PATH checkout)
# The daemon's root stands to /manual as the checkout does to api-docs.
cmake_path(RELATIVE_PATH checkout BASE_DIRECTORY "${folder}" OUTPUT_VARIABLE root)

function(replace_first old new)
    string(FIND "${body}" "${old}" start)
    string(LENGTH "${old}" length)
    math(EXPR end "${start} + ${length}")
    string(SUBSTRING "${body}" 0 ${start} before)
    string(SUBSTRING "${body}" ${end} -1 after)
    set(body "${before}${new}${after}" PARENT_SCOPE)
endfunction()

# For headings in ASCII these are GitHub's anchors, so that one link serves in both places.
function(anchor_headings)
    while(body MATCHES "<(h[1-6])>([^\n]*)</h[1-6]>")
        set(tag "${CMAKE_MATCH_1}")
        string(TOLOWER "${CMAKE_MATCH_2}" anchor)
        string(REGEX REPLACE "<[^>]*>|&[a-z]+;|[^a-z0-9 _-]" "" anchor "${anchor}")
        string(REPLACE " " "-" anchor "${anchor}")
        if(DEFINED repeats_${anchor})
            math(EXPR repeats_${anchor} "${repeats_${anchor}} + 1")
            string(APPEND anchor "-${repeats_${anchor}}")
        endif()
        set(repeats_${anchor} 0)
        replace_first("<${tag}>" "<${tag} id=\"${anchor}\">")
    endwhile()
    return(PROPAGATE body)
endfunction()

# The daemon serves no source code, so a link to some becomes words that say where it is.
function(redirect_links)
    string(REGEX MATCHALL "<a href=\"[^\"#]+" openings "${body}")
    list(FILTER openings EXCLUDE REGEX "\"[a-z]+:")
    foreach(opening IN LISTS openings)
        string(REPLACE "<a href=\"" "" link "${opening}")
        cmake_path(ABSOLUTE_PATH link BASE_DIRECTORY "${folder}" NORMALIZE OUTPUT_VARIABLE file)
        cmake_path(IS_PREFIX MANUAL "${file}" in_manual)
        if(in_manual AND link MATCHES "^(.*)\\.md$")
            replace_first("${opening}" "<a href=\"${CMAKE_MATCH_1}.html")
        elseif(file STREQUAL "${MANUAL}/openapi.json")
            replace_first("${opening}" "<a href=\"${root}/openapi.json")
        elseif(NOT (in_manual AND link MATCHES "\\.(csv|png)$"))
            cmake_path(RELATIVE_PATH file BASE_DIRECTORY "${checkout}")
            string(REGEX REPLACE "${opening}(#[^\"]*)?\">(([^<]|</?code>)*)</a>"
                   "\\2 (in Herald’s source, at <code>${file}</code>)" body "${body}")
        endif()
    endforeach()
    return(PROPAGATE body)
endfunction()

execute_process(COMMAND "${CMARK_GFM}" --extension table --extension strikethrough "${SOURCE}"
                OUTPUT_VARIABLE body COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "<h1>[^\n]*" title "${body}")
string(REGEX REPLACE "<[^>]*>" "" title "${title}")
anchor_headings()
redirect_links()
string(REPLACE "<table>" "<div class=\"scroller\" tabindex=\"0\"><table>" body "${body}")
string(REPLACE "</table>" "</table></div>" body "${body}")

file(READ "${CMAKE_CURRENT_LIST_DIR}/page.html.in" page)
string(CONFIGURE "${page}" page @ONLY)
file(WRITE "${OUTPUT}" "${page}")
