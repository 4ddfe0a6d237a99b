// Times as text.
#pragma once

#include <chrono>
#include <string>

namespace ludo {

/// UTC, as in 2026-01-31T18:05:09.250Z. Such stamps sort by time.
std::string time_now();
std::string time_ago(std::chrono::seconds span);

/// A stamp as the local time, in a format of strftime. Empty for a text that is no stamp.
std::string local_time(const std::string& stamp, const char* format);

}  // namespace ludo
