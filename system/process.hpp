#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "model/support/path.hpp"

// What the tool asks of the system about itself and other programs. All text is UTF-8.
namespace tileproof {

// For `main` to call first. Returns the arguments, without the program's name.
std::vector<std::string> start_process(int argc, char** argv);

// Empty if it is not set.
std::string environment(const char* name);

// The folder of the program, or of the DLL, that holds this code. Empty if the system does not tell.
Path own_folder();

// Says whether a browser could be asked to.
bool open_in_browser(const std::string& address);

// No other program can then listen on the socket's port, and a studio that starts again can at once.
void keep_port_to_itself(std::intptr_t socket);

}  // namespace tileproof
