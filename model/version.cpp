#include "model/version.hpp"

namespace tileproof {

std::string_view tool_version() { return TILEPROOF_VERSION; }

}  // namespace tileproof
