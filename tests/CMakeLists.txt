find_package(Catch2 REQUIRED)
find_program(SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED) # the one that has the system's jsonschema and yaml

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(tileproof_tests ${sources})
target_compile_options(tileproof_tests PRIVATE -O0) # Catch2 is slow to optimise
set_target_properties(tileproof_tests PROPERTIES UNITY_BUILD ${TILEPROOF_UNITY})
target_link_libraries(tileproof_tests PRIVATE tileproof_studio tileproof::tileproof Catch2::Catch2)
tileproof_precompile(tileproof_tests catch.hpp)
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)

# ThreadSanitizer needs only the files that have a test tagged [threads].
if(TILEPROOF_SANITIZE_THREADS)
  add_executable(tileproof_thread_tests)
  foreach(source IN LISTS sources)
    file(STRINGS ${source} tagged REGEX "\\[threads\\]")
    if(tagged OR NOT source MATCHES "_test\\.cpp$")
      target_sources(tileproof_thread_tests PRIVATE ${source})
    endif()
  endforeach()
  target_compile_options(tileproof_thread_tests PRIVATE -O0)
  target_link_libraries(tileproof_thread_tests PRIVATE tileproof_studio tileproof::tileproof Catch2::Catch2)
endif()

# One ctest for each file, so that they run side by side.
list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WE)
  add_test(NAME ${name} COMMAND tileproof_tests --filenames-as-tags --warn NoAssertions "[#${name}]")
  set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "No tests ran")
endforeach()

# These see only the headers of version 0.1.0, and link today's library.
enable_language(C)
set(released ${CMAKE_CURRENT_SOURCE_DIR}/samples/format-1)
foreach(source IN ITEMS every_call.c every_method.cpp)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} release/${source})
  target_include_directories(${name} BEFORE PRIVATE ${released}/include)
  target_link_libraries(${name} PRIVATE $<LINK_ONLY:tileproof::tileproof>)
  set_target_properties(${name} PROPERTIES CXX_STANDARD 17 LINKER_LANGUAGE CXX UNITY_BUILD OFF)
  add_test(NAME release_${name} COMMAND ${name} ${CMAKE_CURRENT_BINARY_DIR}/${name}_pack WORKING_DIRECTORY ${released})
endforeach()

if(NOT TILEPROOF_SANITIZE AND NOT TILEPROOF_SANITIZE_THREADS)
  add_executable(every_call_static release/every_call.c)
  target_link_libraries(every_call_static PRIVATE tileproof::static)
  set_target_properties(every_call_static PROPERTIES LINKER_LANGUAGE CXX UNITY_BUILD OFF)
  add_test(NAME static_library COMMAND every_call_static ${CMAKE_CURRENT_BINARY_DIR}/static_pack WORKING_DIRECTORY ${released})
endif()

file(GLOB scripts CONFIGURE_DEPENDS cli/test_*.py)
foreach(script IN LISTS scripts)
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME cli_${name} COMMAND ${SYSTEM_PYTHON} -B -m unittest ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/cli)
  set_tests_properties(cli_${name} PROPERTIES ENVIRONMENT TILEPROOF=$<TARGET_FILE:tileproof>)
endforeach()
# The last two only play many more games of what crowd_test and crowd_fit_test play.
set_tests_properties(cli_test_limits cli_test_page cli_test_calibrate pass_rate_test PROPERTIES LABELS unsanitized)

foreach(browser IN ITEMS chromium firefox)
  add_test(NAME studio_in_${browser} COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/browser/all.js)
  set_tests_properties(studio_in_${browser} PROPERTIES LABELS unsanitized
                       ENVIRONMENT "TILEPROOF=$<TARGET_FILE:tileproof>;TILEPROOF_BROWSER=${browser}")
endforeach()
