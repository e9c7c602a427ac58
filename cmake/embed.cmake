# The build step of tileproof_page, in page.cmake. With no SYMBOL it writes the page itself, and not C++.
file(READ ${FOLDER}/page.html template)
set(page "${template}")

# Puts the bundle of the file that each such tag names in its place, as an ELEMENT.
function(inline_bundles pattern element)
  string(REGEX MATCHALL "${pattern}" tags "${template}")
  foreach(tag IN LISTS tags)
    string(REGEX REPLACE "${pattern}" "\\1" name "${tag}")
    execute_process(COMMAND ${ESBUILD} ${name} --bundle --minify --charset=utf8 --target=es2022 --log-level=warning
                            --loader:.gz=base64
                    WORKING_DIRECTORY ${FOLDER} OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "${tag}" "<${element}>\n${text}</${element}>" page "${page}")
  endforeach()
  set(page "${page}" PARENT_SCOPE)
endfunction()

inline_bundles("<link rel=\"stylesheet\" href=\"([^\"]+)\">" style)
inline_bundles("<script src=\"([^\"]+)\"></script>" script)

# Bundling drops comments, so the page names the licences that must travel with it.
set(pattern "<!-- licence of ([^:]+): ([^ ]+) -->")
string(REGEX MATCHALL "${pattern}" notices "${template}")
foreach(notice IN LISTS notices)
  string(REGEX MATCH "${pattern}" notice "${notice}")
  file(READ ${FOLDER}/${CMAKE_MATCH_2} licence)
  string(REPLACE "${notice}" "<!-- This page includes ${CMAKE_MATCH_1}.\n\n${licence}-->" page "${page}")
endforeach()

if(NOT SYMBOL)
  file(WRITE ${OUTPUT} "${page}")
  return()
endif()
file(WRITE ${OUTPUT} "#pragma GCC diagnostic ignored \"-Woverlength-strings\"
#include \"${HEADER}\"
const char* const tileproof::${SYMBOL} = R\"page(${page})page\";
")
