# Compiler settings that every target shares, and the function that makes a folder into a target.
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# The tool and the shared library are linked from the same objects.
if(NOT EMSCRIPTEN)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0) # in a unity build, each folder is one translation unit

find_program(CCACHE ccache)
if(CCACHE AND PROJECT_IS_TOP_LEVEL)
  set(CMAKE_C_COMPILER_LAUNCHER ${CCACHE})
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# Fused multiply-add would round differently from one machine to the next, and packs must not.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict -Wno-array-bounds) # false alarms inside std::string and std::vector
endif()
# In a unity build, compilers take one file's names for another's globals, and GCC takes the sources for headers.
set(in_unity "$<BOOL:$<TARGET_PROPERTY:UNITY_BUILD>>")
add_compile_options($<${in_unity}:-Wno-shadow>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  add_compile_options("$<${in_unity}:-Wno-subobject-linkage;-Wshadow=local>")
endif()
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  add_compile_options(-Wno-deprecated-declarations) # raised inside libstdc++ 12's own stable_sort
endif()
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_compile_options(-march=x86-64-v2) # for popcnt, which every x86-64 processor since 2009 has
endif()
if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions -msimd128 -Wno-missing-template-arg-list-after-template-kw) # in Boost 1.74
  add_link_options(-fwasm-exceptions -msimd128)
endif()
if(TILEPROOF_WERROR)
  add_compile_options(-Werror)
endif()
if(TILEPROOF_SANITIZE)
  # The check of virtual tables opens a pipe, which an adapter's sandbox may not.
  add_compile_options(-fsanitize=address,undefined -fno-sanitize=vptr -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(TILEPROOF_SANITIZE_THREADS)
  add_compile_options(-fsanitize=thread)
  add_link_options(-fsanitize=thread)
  # The system's oneTBB is not instrumented, so its hand-overs cannot be seen, and its headers' own reads would
  # pass for races. The one file that calls it goes unwatched too, and announces those hand-overs itself.
  set_source_files_properties(system/tbb/threads.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=thread
                              COMPILE_DEFINITIONS TILEPROOF_SANITIZE_THREADS SKIP_UNITY_BUILD_INCLUSION ON)
endif()

# The sanitizers' build compiles each file alone, and would spend a third of its time on these.
function(tileproof_precompile target)
  if(TILEPROOF_SANITIZE AND NOT TILEPROOF_UNITY)
    target_precompile_headers(${target} PRIVATE <algorithm> <filesystem> <functional> <map> <memory> <optional> <ranges>
                              <set> <string> <variant> <vector> <fmt/format.h> ${ARGN})
  endif()
endfunction()

# Each system has its own sources for the headers in system/.
if(EMSCRIPTEN)
  set(system_sources system/web/*.cpp system/posix/disk.cpp)
elseif(WIN32)
  set(system_sources system/windows/*.cpp system/tbb/*.cpp)
else()
  set(system_sources system/posix/*.cpp system/tbb/*.cpp)
endif()
list(APPEND system_sources system/thread_text.cpp)

function(tileproof_folder name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LIBRARIES;SOURCES")
  if(arg_SOURCES)
    file(GLOB sources CONFIGURE_DEPENDS ${arg_SOURCES})
  else()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  endif()
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  list(TRANSFORM arg_USES PREPEND tileproof_)
  if(name STREQUAL "api" AND NOT EMSCRIPTEN)
    add_library(tileproof_${name} SHARED ${sources})
    set(scope PRIVATE)
  else()
    add_library(tileproof_${name} STATIC ${sources})
    set(scope PUBLIC)
  endif()
  if(NOT name MATCHES "rules|solver|difficulty")
    # With no hot loops, it builds sooner so, and on the web it loads sooner.
    target_compile_options(tileproof_${name} PRIVATE $<$<CONFIG:Release>:$<IF:$<BOOL:${EMSCRIPTEN}>,-Os,-O2>>)
    if(TILEPROOF_UNITY)
      set_target_properties(tileproof_${name} PROPERTIES UNITY_BUILD ON)
    endif()
  endif()
  tileproof_precompile(tileproof_${name})
  set_property(GLOBAL APPEND PROPERTY tileproof_parts tileproof_${name})
  target_include_directories(tileproof_${name} ${scope} ${PROJECT_SOURCE_DIR})
  target_link_libraries(tileproof_${name} ${scope} ${arg_USES} ${arg_LIBRARIES})
endfunction()
