# Writes OUTPUT, a source file that holds the report's page with its styles and scripts inlined.
file(READ ${PAGE}/page.html page)
file(READ ${PAGE}/vendor/uPlot.LICENSE licence)
string(REPLACE "<!-- licences -->" "<!-- This page includes uPlot.\n\n${licence}-->" page "${page}")

string(REGEX MATCHALL "<link rel=\"stylesheet\" href=\"[^\"]+\">" links "${page}")
foreach(link IN LISTS links)
  string(REGEX REPLACE ".*href=\"([^\"]+)\".*" "\\1" name "${link}")
  file(READ ${PAGE}/${name} text)
  string(REPLACE "${link}" "<style>\n${text}</style>" page "${page}")
endforeach()

string(REGEX MATCHALL "<script src=\"[^\"]+\"></script>" scripts "${page}")
foreach(script IN LISTS scripts)
  string(REGEX REPLACE ".*src=\"([^\"]+)\".*" "\\1" name "${script}")
  file(READ ${PAGE}/${name} text)
  string(REPLACE "${script}" "<script>\n${text}</script>" page "${page}")
endforeach()

file(WRITE ${OUTPUT} "#pragma GCC diagnostic ignored \"-Woverlength-strings\"
#include \"report/page.hpp\"
const char* const tileproof::report_page = R\"page(${page})page\";
")
