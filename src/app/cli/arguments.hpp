// Reading the arguments that several commands share.
#pragma once

#include <string>
#include <vector>

#include "app/commands.hpp"
#include "game/config/settings.hpp"
#include "game/model/setup.hpp"

namespace ludo {

Result<Variant> read_variant(const RulesArguments& arguments);

/// The rules, and the position if one is given.
Result<Setup> read_start(const Result<Variant>& variant, const Argument& position);

/// These three name their flag in an error.
Result<Seed> read_seed_or_fresh(const Argument& word);
Result<std::uint64_t> read_games(std::string_view word);
/// By default, one for each core.
Result<int> read_threads(const Argument& word);

/// What is wrong with their file is a notice, and never keeps anyone from playing.
LoadedSettings read_settings(std::vector<std::string>& notices);
/// As their file has them, with no word of its faults.
Settings stored_settings();

/// The settings as they are for this run, given the arguments, the terminal and the locale.
Result<Settings> read_settings(const DisplayArguments& arguments,
                               std::vector<std::string>& notices);

/// Speaks the settings' language, and writes a change that they have already to their file.
Result<> store_setting(const Settings& settings, const std::string& change);

}  // namespace ludo
