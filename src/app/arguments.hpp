// Reading the arguments that several commands share.
#pragma once

#include <string>
#include <vector>

#include "app/commands.hpp"
#include "game/settings.hpp"
#include "game/setup.hpp"

namespace ludo {

Result<Variant> read_variant(const RulesArguments& arguments);

Result<Settings> read_settings(std::vector<std::string>& notices);

/// The settings as they are for this run, given the arguments, the terminal and the locale.
Result<Settings> read_settings(const DisplayArguments& arguments,
                               std::vector<std::string>& notices);

/// Writes a change that already holds for this run to the settings file.
Result<> keep_setting(const std::string& change);

}  // namespace ludo
