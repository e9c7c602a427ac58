# libtileproof shows users its two headers and its C calls, and nothing else.
add_library(tileproof::tileproof ALIAS tileproof_api)
target_include_directories(tileproof_api INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/api>)
set_target_properties(tileproof_api PROPERTIES OUTPUT_NAME tileproof EXPORT_NAME tileproof VERSION ${PROJECT_VERSION}
                                               SOVERSION 0)
if(WIN32)
  set_target_properties(tileproof_api PROPERTIES PREFIX "" DEFINE_SYMBOL TILEPROOF_BUILDS_DLL)
elseif(APPLE)
  target_link_options(tileproof_api PRIVATE LINKER:-exported_symbol,_tileproof_*)
else()
  set(exports ${PROJECT_SOURCE_DIR}/api/exports.map)
  target_link_options(tileproof_api PRIVATE LINKER:--version-script=${exports})
  set_target_properties(tileproof_api PROPERTIES LINK_DEPENDS ${exports})
endif()

# The same as one archive, for iOS and Android. It also holds the libraries that were built from their sources.
get_property(parts GLOBAL PROPERTY tileproof_parts)
list(REMOVE_ITEM parts tileproof_studio tileproof_cli)
list(TRANSFORM parts REPLACE "(.+)" "$<TARGET_OBJECTS:\\1>" OUTPUT_VARIABLE objects)
add_library(tileproof_static STATIC EXCLUDE_FROM_ALL ${objects})
add_library(tileproof::static ALIAS tileproof_static)
target_include_directories(tileproof_static INTERFACE ${PROJECT_SOURCE_DIR}/api)
target_link_libraries(tileproof_static INTERFACE $<LINK_ONLY:tileproof_tasks>)
set_target_properties(tileproof_static PROPERTIES OUTPUT_NAME tileproof LINKER_LANGUAGE CXX)
