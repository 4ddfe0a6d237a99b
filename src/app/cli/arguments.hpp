// The arguments that several commands share, as they were typed, and reading them. The commands
// check every value themselves, so that each error is in our words.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/config/settings.hpp"
#include "game/model/setup.hpp"
#include "game/saves/save_file.hpp"

namespace ludo {

using Argument = std::optional<std::string>;

struct RulesArguments {
  Argument source;
  std::vector<std::string> house_rules;

  bool has_any() const { return source || !house_rules.empty(); }
};

struct DisplayArguments {
  Argument speed = std::nullopt;
  Argument theme = std::nullopt;
  std::optional<bool> plain = std::nullopt;
  std::optional<bool> ascii = std::nullopt;
};

/// For the commands that open a game of Ludo.
struct GameArguments {
  RulesArguments rules;
  Argument seats;
  Argument seed;
  Argument position;
  Argument save;
  Argument resume;  ///< empty for the latest unfinished game
  std::optional<bool> tutor;

  /// Whether the arguments say anything of the rules, the seats or the start.
  bool has_setup() const { return rules.has_any() || seats || seed || position; }
};

/// `usual` names the rules if the arguments don't.
Result<Variant> read_variant(const RulesArguments& arguments,
                             const std::string& usual = Variant{}.name);

/// The rules, and the position if one is given.
Result<Setup> read_start(const Result<Variant>& variant, const Argument& position);

/// An error from these readers names its flag: --seed, --games or --threads.
Result<std::optional<Seed>> read_optional_seed(const Argument& word);
Result<Seed> read_seed_or_fresh(const Argument& word);
Result<std::uint64_t> read_games(std::string_view word);
/// By default, one thread for each core.
Result<int> read_threads(const Argument& word);

/// What is wrong with the settings' file is a warning and a notice, and never keeps anyone from
/// playing.
LoadedSettings read_settings(std::vector<std::string>& notices);

/// The settings as they are for this run, given the arguments, the terminal and the locale.
Result<Settings> read_settings(const DisplayArguments& arguments,
                               std::vector<std::string>& notices);

/// The named save, or else the save last played. Each added notice is also printed as a warning.
Result<SavedGame> read_named_game(const Argument& file, std::vector<std::string>& notices);

}  // namespace ludo
