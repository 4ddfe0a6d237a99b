#pragma once

#include <optional>
#include <string_view>

namespace ludo {

/// The preset that people grow up with in the country of a locale such as "de_AT.UTF-8".
std::optional<std::string_view> preset_of_country(std::string_view locale);

}  // namespace ludo
