// Reading the arguments that several commands share.
#pragma once

#include <string_view>

#include "app/commands.hpp"
#include "game/setup.hpp"
#include "ui/speed.hpp"

namespace ludo {

struct Display {
  Speed speed = Speed::normal;
  bool plain = false;
  bool ascii = false;
};

Result<Variant> read_variant(const RulesArguments& arguments);

/// Fills in what the arguments leave open from the terminal and the locale.
Result<Display> read_display(const DisplayArguments& arguments);

}  // namespace ludo
