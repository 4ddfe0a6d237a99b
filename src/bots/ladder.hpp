// Five bots of rising strength below `hard`: its net, with lapses and a taste each.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "bots/net/search.hpp"
#include "ludo/bot.hpp"

namespace ludo {

/// The seven bots that the menus offer, from `snail` to `expert`.
std::span<const std::string_view> ladder_names();

inline constexpr std::size_t animal_count = 5;

/// The winning chance that each of the five would give away in that choice on average, in the order
/// of ladder_names. `rated` has the net's chances for the choice's moves, the best first.
std::array<Probability, animal_count> losses_of_animals(const Choice& choice,
                                                        std::span<const RatedMove> rated);

/// Whether that is one of the five below `hard`, which players know by name.
bool is_animal(std::string_view name);

/// How well a bot likes one of the choice's moves. Only the differences between moves count.
using Taste = int (*)(const Choice& choice, const Move& move);

/// Null for any bot but the five.
Taste taste_of(std::string_view name);

}  // namespace ludo
