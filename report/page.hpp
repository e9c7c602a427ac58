#pragma once

namespace tileproof {

// report/page/page.html with its styles and scripts inlined. The build makes the source that defines it.
extern const char* const report_page;

}  // namespace tileproof
