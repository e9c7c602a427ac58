# The two WebAssembly engines, each with the script that loads it. scripts/web packs them.
file(READ api/tileproof/tileproof.h header)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS api/tileproof/tileproof.h)
string(REGEX MATCHALL "TILEPROOF_API [^(#]* tileproof_[a-z_]+\\(" calls "${header}")
list(TRANSFORM calls REPLACE ".* (tileproof_[a-z_]+)\\(" "\\1")

# The linker keeps what the calls need. Those of a running game need no generator, players or files.
set(game_calls ${calls})
list(FILTER game_calls INCLUDE REGEX "_(text|version|control_.*|game_.*|layout_(pick_seed|deal)|(layout|level)_(parse|free))$")

function(tileproof_engine name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "CALLS;OPTIONS")
  list(TRANSFORM arg_CALLS PREPEND _)
  list(JOIN arg_CALLS , exports)
  add_executable(${name} web/studio_calls.cpp)
  target_link_libraries(${name} PRIVATE tileproof_api tileproof_studio)
  target_link_options(${name} PRIVATE --no-entry -O2 -sEXPORTED_FUNCTIONS=_malloc,_free,${exports} ${arg_OPTIONS}
                      -sMODULARIZE -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0 -sSTACK_SIZE=8MB
                      -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sINCOMING_MODULE_JS_API=instantiateWasm
                      -Wno-version-check) # the Binaryen that it expects is not in conda-forge
endfunction()

set(helpers -sEXPORTED_RUNTIME_METHODS=UTF8ToString,stringToNewUTF8,getValue)
tileproof_engine(engine CALLS ${calls} tileproof_studio_open tileproof_studio_call OPTIONS ${helpers},FS)
tileproof_engine(runtime CALLS ${game_calls} OPTIONS ${helpers} -sFILESYSTEM=0)
add_custom_target(engines DEPENDS engine runtime)
