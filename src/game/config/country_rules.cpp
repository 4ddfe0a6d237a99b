#include "game/config/country_rules.hpp"

#include <array>
#include <utility>

namespace ludo {

std::optional<std::string_view> preset_of_country(std::string_view locale) {
  constexpr auto presets = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"AT", "german"},
      {"BR", "brazilian"},
      {"DE", "german"},
      {"DK", "danish"},
      {"ES", "parchis"},
      {"IN", "indian"},
      {"IT", "italian"},
      {"NG", "nigerian"},
      {"US", "parcheesi"},
  });
  const std::string_view name = locale.substr(0, locale.find_first_of(".@"));
  for (const auto& [country, preset] : presets) {
    if (name.substr(name.find('_') + 1) == country) return preset;
  }
  return std::nullopt;
}

}  // namespace ludo
