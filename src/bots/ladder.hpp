// Five bots of rising strength below `hard`: its net, with lapses and a taste each.
#pragma once

#include <span>
#include <string_view>

#include "ludo/bot.hpp"

namespace ludo {

/// The seven bots that the menus offer, from `snail` to `expert`.
std::span<const std::string_view> ladder_names();

/// Whether that is one of the five below `hard`, which players know by name.
bool is_animal(std::string_view name);

/// How well a bot likes one of the choice's moves. Only the differences between moves count.
using Taste = int (*)(const Choice& choice, const Move& move);

/// Null for any bot but the five.
Taste taste_of(std::string_view name);

}  // namespace ludo
