// Reading the arguments that several commands share.
#pragma once

#include <string>
#include <vector>

#include "app/commands.hpp"
#include "game/settings.hpp"
#include "game/setup.hpp"

namespace ludo {

struct Display {
  Speed speed = Speed::normal;
  bool plain = false;
  bool ascii = false;
};

Result<Variant> read_variant(const RulesArguments& arguments);

Result<Settings> read_settings(std::vector<std::string>& notices);

/// Fills in what the arguments leave open from the settings, the terminal and the locale.
Result<Display> read_display(const DisplayArguments& arguments, const Settings& settings);

}  // namespace ludo
