#include "base/timestamp.hpp"

#include <array>
#include <chrono>
#include <ctime>

#include <fmt/format.h>

namespace ludo {
namespace {

constexpr const char* stamp_format = "%Y-%m-%dT%H:%M:%S";

std::string time_text(const std::tm& parts, const char* format) {
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), format, &parts)};
}

}  // namespace

std::string time_now() {
  return time_ago({});
}

std::string time_ago(std::chrono::seconds span) {
  using namespace std::chrono;
  const auto since_1970 =
      duration_cast<milliseconds>(system_clock::now().time_since_epoch() - span).count();
  const std::time_t whole_seconds = since_1970 / 1000;
  std::tm parts{};
  gmtime_r(&whole_seconds, &parts);
  return fmt::format("{}.{:03}Z", time_text(parts, stamp_format), since_1970 % 1000);
}

std::string local_time(const std::string& stamp, const char* format) {
  std::tm parts{};
  if (strptime(stamp.c_str(), stamp_format, &parts) == nullptr) return "";
  const std::time_t time = timegm(&parts);
  // Unlike localtime, localtime_r need not read the time zone.
  tzset();
  return localtime_r(&time, &parts) != nullptr ? time_text(parts, format) : "";
}

}  // namespace ludo
