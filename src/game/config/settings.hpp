// What a player wants when no flag says otherwise.
#pragma once

#include <array>
#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "game/model/setup.hpp"

namespace ludo {

enum class Speed : std::uint8_t { slow, normal, fast, instant };

/// In the order of the enumerators.
inline constexpr std::array<std::string_view, 4> speed_words{"slow", "normal", "fast", "instant"};

enum class ThemeName : std::uint8_t { standard, light, colour_blind, mono };

inline constexpr std::array<std::string_view, 4> theme_words{"default", "light", "colour-blind",
                                                             "mono"};

struct Settings {
  std::string rules = Variant{}.name;  ///< a preset, or the path of a file
  std::string seats = "human,medium,medium,medium";
  DiceMode dice = DiceMode::automatic;
  Speed speed = Speed::normal;
  ThemeName theme = ThemeName::standard;
  std::string language = "auto";  ///< one of language_words()
  bool auto_roll = false;
  bool bell = false;
  bool remarks = true;
  bool chances = false;
  bool risks = false;
  bool tutor = false;
  bool ascii = false;
  bool plain = false;

  friend bool operator==(const Settings&, const Settings&) = default;
};

struct LoadedSettings {
  Settings settings;
  /// The lines that were passed over, so that their settings have the defaults.
  std::vector<Error> faults;
  std::set<std::string_view> named = {};  ///< the keys that the file sets
};

std::string settings_path();
std::vector<std::string> setting_keys();
/// The values of one of setting_keys(); none if that setting takes any text.
std::span<const std::string_view> setting_words(std::string_view key);

/// A file that doesn't exist gives the defaults. Only a file that can't be read at all is an error.
Result<LoadedSettings> load_settings(const std::string& path);

/// Each change is "KEY=VALUE". The rest of the file, with its comments, unknown keys and bad lines,
/// stays as it is. So does the whole file, if it can't be read or a change is bad.
Result<> change_settings(const std::string& path, std::span<const std::string> changes);

/// Why change_settings() would refuse this change, whatever the file holds.
Result<> check_setting(std::string_view change);
/// Makes one "KEY=VALUE" change in memory alone.
Result<> apply_setting(Settings& settings, std::string_view change);

/// A line of TOML for each setting.
std::string settings_text(const Settings& settings);

}  // namespace ludo
