# Finds the libraries that tileproof uses. scripts/common.sh lists their Debian packages.
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(CLI11 REQUIRED)
find_package(TBB REQUIRED)
find_package(ZLIB REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)

# A separate libiconv's header hides the C library's, which CMake would otherwise settle for.
find_library(SEPARATE_ICONV_LIBRARY iconv)
if(SEPARATE_ICONV_LIBRARY)
  set(Iconv_IS_BUILT_IN FALSE)
endif()
find_package(Iconv REQUIRED)

find_package(yaml-cpp REQUIRED)
if(TARGET yaml-cpp::yaml-cpp)
  add_library(tileproof::yaml ALIAS yaml-cpp::yaml-cpp)
else()
  add_library(tileproof::yaml ALIAS yaml-cpp) # before version 0.8
endif()

find_package(FastFloat REQUIRED)
add_library(tileproof::fast_float ALIAS FastFloat::fast_float)

# For the tool alone. Its header must be given the options that it was built with, which only pkg-config knows.
if(PROJECT_IS_TOP_LEVEL)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
  add_library(tileproof::httplib ALIAS PkgConfig::httplib)
endif()

# Makes the target tileproof::NAME, for a C library that not every system has a CMake package for.
function(tileproof_find_library name header)
  string(TOUPPER ${name} prefix)
  find_library(${prefix}_LIBRARY ${name} REQUIRED)
  find_path(${prefix}_INCLUDE_DIR ${header} REQUIRED)
  add_library(tileproof::${name} UNKNOWN IMPORTED)
  set_target_properties(tileproof::${name} PROPERTIES IMPORTED_LOCATION ${${prefix}_LIBRARY}
                                                      INTERFACE_INCLUDE_DIRECTORIES ${${prefix}_INCLUDE_DIR})
endfunction()

tileproof_find_library(csv csv.h)
tileproof_find_library(jq jq.h)
tileproof_find_library(md sha2.h)
tileproof_find_library(utf8proc utf8proc.h)
tileproof_find_library(zip zip.h)
tileproof_find_library(zstd zstd.h)
