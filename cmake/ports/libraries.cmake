# Makes the targets of ../libraries.cmake from the libraries' sources, for a system that has no packages of them.
# scripts/ports.sh unpacks those in TILEPROOF_SOURCES. Their own build files would spend minutes probing a cross
# compiler, so this lists what they need.
enable_language(C)
set(from ${TILEPROOF_SOURCES})
set(made ${PROJECT_BINARY_DIR}/libraries)

# Paths are made from UTF-8 text all over the code. The std::filesystem of Debian 12's MinGW writes a path as UTF-8, but
# reads one as Latin-1. So this build gets a copy of its header that reads UTF-8 too.
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  find_file(path_header bits/fs_path.h PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES} NO_DEFAULT_PATH REQUIRED)
  file(READ ${path_header} text)
  string(REPLACE "struct _UCvt : std::codecvt<wchar_t, char, std::mbstate_t>"
                 "struct _UCvt : std::codecvt_utf8_utf16<wchar_t>" text "${text}")
  file(CONFIGURE OUTPUT ${made}/mended/bits/fs_path.h CONTENT "@text@" @ONLY)
  include_directories(BEFORE SYSTEM ${made}/mended)
endif()

# Libraries of headers alone serve every system, but the rest of this machine's include folder must stay out of sight.
file(MAKE_DIRECTORY ${made}/include)
foreach(header IN ITEMS boost CLI fast_float nlohmann)
  find_path(${header}_PARENT ${header} PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${header}_PARENT}/${header} ${made}/include/${header} SYMBOLIC)
endforeach()
add_library(ported_headers INTERFACE)
target_include_directories(ported_headers SYSTEM INTERFACE ${made}/include ${from}/cpp-httplib)
target_compile_definitions(ported_headers INTERFACE BOOST_NO_CXX98_FUNCTION_BASE)
foreach(name IN ITEMS Boost::headers CLI11::CLI11 nlohmann_json::nlohmann_json tileproof::fast_float tileproof::httplib)
  add_library(${name} ALIAS ported_headers)
endforeach()

# SOURCES and EXCEPT are a list of globs within `from`, and a pattern. Users get the HEADERS folders and the PUBLIC
# definitions.
function(ported name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "EXCEPT" "SOURCES;HEADERS;OWN_HEADERS;PUBLIC;PRIVATE;LIBRARIES")
  string(MAKE_C_IDENTIFIER ported_${name} target)
  list(TRANSFORM arg_SOURCES PREPEND ${from}/)
  file(GLOB sources ${arg_SOURCES})
  if(arg_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "/(${arg_EXCEPT})\\.c(pp)?$")
  endif()
  add_library(${target} STATIC ${sources})
  add_library(${name} ALIAS ${target})
  target_include_directories(${target} SYSTEM PUBLIC ${arg_HEADERS} PRIVATE ${arg_OWN_HEADERS})
  target_compile_definitions(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  target_compile_options(${target} PRIVATE -w -Os)
  target_link_libraries(${target} PRIVATE ${arg_LIBRARIES})
  set_property(GLOBAL APPEND PROPERTY tileproof_parts ${target})
endfunction()

ported(fmt::fmt SOURCES fmtlib/src/format.cc HEADERS ${from}/fmtlib/include)
ported(pugixml::pugixml SOURCES pugixml/src/pugixml.cpp HEADERS ${from}/pugixml/src PUBLIC PUGIXML_NO_XPATH)
ported(tileproof::csv SOURCES libcsv/libcsv.c HEADERS ${from}/libcsv)
ported(tileproof::utf8proc SOURCES utf8proc/utf8proc.c HEADERS ${from}/utf8proc PUBLIC UTF8PROC_STATIC)
ported(ZLIB::ZLIB SOURCES zlib/*.c EXCEPT "gz.*" HEADERS ${from}/zlib
       PRIVATE $<$<BOOL:${APPLE}>:fdopen=fdopen>) # or it takes macOS for Mac OS 9, and defines that away
ported(tileproof::zstd SOURCES libzstd/lib/common/*.c libzstd/lib/compress/*.c libzstd/lib/decompress/*.c
       HEADERS ${from}/libzstd/lib PRIVATE ZSTD_DISABLE_ASM DYNAMIC_BMI2=0 ZSTD_NO_INLINE ZSTD_TRACE=0)
ported(tileproof::yaml SOURCES yaml-cpp/src/*.cpp EXCEPT "convert|emit|memory|node|node_data|nodebuilder|nodeevents|parse"
       HEADERS ${from}/yaml-cpp/include PUBLIC YAML_CPP_STATIC_DEFINE)

file(CONFIGURE OUTPUT ${made}/md/config.h CONTENT "")
ported(tileproof::md SOURCES libmd/src/sha2.c libmd/src/sha256hl.c HEADERS ${from}/libmd/include
       OWN_HEADERS ${made}/md PRIVATE HAVE_UNISTD_H SHA2_SMALL LIBMD_LOCAL_LINK_H) # Apple has no aliases

block()
  set(ZIP_STATIC ON)
  set(ZIP_NULLABLE_DEFINES "#define _Nullable\n#define _Nonnull")
  set(LIBZIP_TYPES_INCLUDE "#include <inttypes.h>")
  foreach(bits IN ITEMS 8 16 32 64)
    set(ZIP_INT${bits}_T int${bits}_t)
    set(ZIP_UINT${bits}_T uint${bits}_t)
  endforeach()
  foreach(has IN ITEMS FILENO FSEEKO FTELLO SNPRINTF STDBOOL_H STRCASECMP STRDUP STRINGS_H STRTOLL STRTOULL UNISTD_H)
    set(HAVE_${has} ON)
  endforeach()
  set(SIZEOF_OFF_T 8)
  set(SIZEOF_SIZE_T ${CMAKE_SIZEOF_VOID_P})
  configure_file(${from}/libzip/cmake-config.h.in ${made}/zip/own/config.h)
  configure_file(${from}/libzip/cmake-zipconf.h.in ${made}/zip/zipconf.h)

  # Each error's sort and words stand in a comment in zip.h.
  file(STRINGS ${from}/libzip/lib/zip.h errors REGEX "^#define ZIP_ER_")
  list(TRANSFORM errors REPLACE ".*/\\* . (.*) \\*/" "\"\\1\"" OUTPUT_VARIABLE texts)
  list(TRANSFORM errors REPLACE ".*/\\* (.) .*" "\\1" OUTPUT_VARIABLE sorts)
  list(LENGTH errors count)
  list(JOIN texts , texts)
  list(JOIN sorts , sorts)
  file(CONFIGURE OUTPUT ${made}/zip/errors.c CONTENT "enum { N, S, Z };
const int _zip_nerr_str = ${count}, _zip_err_type[] = {${sorts}};
const char* const _zip_err_str[] = {${texts}};\n")
endblock()
if(WIN32)
  set(foreign "random_unix|mkstempm|source_file_stdio_named")
else()
  set(foreign ".*win32.*")
endif()
ported(tileproof::zip SOURCES libzip/lib/*.c HEADERS ${from}/libzip/lib ${made}/zip OWN_HEADERS ${made}/zip/own
       EXCEPT "zip_(algorithm_(bzip2|xz)|crypto_.*|.*winzip.*|random_uwp|${foreign})" LIBRARIES ZLIB::ZLIB)
target_sources(ported_tileproof__zip PRIVATE ${made}/zip/errors.c)

# jq, with Oniguruma for its regular expressions.
block()
  set(HAVE_STDINT_H 1)
  set(HAVE_INTTYPES_H 1)
  set(HAVE_SYS_TYPES_H 1)
  set(HAVE_ALLOCA 1)
  set(SIZEOF_INT 4)
  set(SIZEOF_LONG_LONG 8)
  set(SIZEOF_VOIDP ${CMAKE_SIZEOF_VOID_P})
  set(SIZEOF_LONG __SIZEOF_LONG__)
  if(NOT WIN32)
    set(HAVE_ALLOCA_H 1)
  endif()
  configure_file(${from}/libonig/src/config.h.cmake.in ${made}/onig/config.h)
endblock()
ported(tileproof::onig SOURCES libonig/src/reg*.c libonig/src/unicode.c libonig/src/unicode_*_key.c libonig/src/st.c
       libonig/src/ascii.c libonig/src/utf8.c libonig/src/onig_init.c EXCEPT "regext|reggnu|regpos.*"
       HEADERS ${from}/libonig/src OWN_HEADERS ${made}/onig PUBLIC ONIG_STATIC)

file(READ ${from}/jq/src/builtin.jq builtins HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" builtins ${builtins})
file(CONFIGURE OUTPUT ${made}/jq/src/builtin.inc CONTENT "\"${builtins}\"\n")
set(jq_has ACOS ACOSH ASIN ASINH ATAN ATAN2 ATANH CBRT CEIL COPYSIGN COS COSH EXP EXP2 EXPM1 FABS FDIM FLOOR FMA FMAX
           FMIN FMOD FREXP GETTIMEOFDAY GMTIME HYPOT LDEXP LIBONIG LOCALTIME LOG LOG10 LOG1P LOG2 LOGB MKSTEMP MODF
           NEARBYINT POW REMAINDER RINT ROUND SIN SINH SQRT STRFTIME TAN TANH TRUNC)
if(NOT WIN32)
  list(APPEND jq_has ALLOCA_H MEMMEM STRPTIME TIMEGM)
endif()
list(TRANSFORM jq_has PREPEND HAVE_)
ported(tileproof::jq SOURCES jq/src/*.c EXCEPT "main|jq_test|inject_errors" HEADERS ${from}/jq/src
       OWN_HEADERS ${made}/jq ${from}/jq PRIVATE ${jq_has} IEEE_8087 _GNU_SOURCE
       LIBRARIES tileproof::onig $<$<BOOL:${WIN32}>:shlwapi>)

if(WIN32)
  # Windows has neither, and musl's are also those of the WebAssembly build.
  ported(Iconv::Iconv SOURCES musl/src/locale/iconv.c musl/src/locale/iconv_close.c musl/src/regex/fnmatch.c
         HEADERS ${CMAKE_CURRENT_LIST_DIR}/musl LIBRARIES tileproof::utf8proc)
  target_link_libraries(ported_headers INTERFACE ws2_32)
else()
  find_package(Iconv REQUIRED)
endif()

if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  # The last two keep MinGW from exporting its functions.
  ported(TBB::tbb SOURCES onetbb/src/tbb/*.cpp HEADERS ${from}/onetbb/include LIBRARIES Threads::Threads
         PRIVATE __TBB_BUILD __TBB_DYNAMIC_LOAD_ENABLED=0 __TBB_SOURCE_DIRECTLY_INCLUDED=1
                 __TBB_detail__export_H TBB_EXPORT=)
  target_compile_definitions(ported_TBB__tbb PRIVATE $<$<BOOL:${APPLE}>:_XOPEN_SOURCE> $<$<BOOL:${APPLE}>:_DARWIN_C_SOURCE>)
  set_target_properties(ported_TBB__tbb PROPERTIES CXX_STANDARD 11 CXX_EXTENSIONS ON)
  target_compile_options(ported_TBB__tbb PRIVATE $<$<CXX_COMPILER_ID:GNU>:-flifetime-dse=1>)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    target_compile_options(ported_TBB__tbb PRIVATE -mrtm -mwaitpkg)
  endif()
endif()
