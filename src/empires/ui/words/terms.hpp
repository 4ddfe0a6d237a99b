// What things are called.
#pragma once

#include <string>
#include <vector>

#include "empires/rules/battle.hpp"

namespace ludo::empires {

std::string name_of(Terrain terrain);
std::string name_of(Keyword keyword);
std::string name_of(Building building);
std::string name_of(TechTrack track);
std::string name_of(Government government);
std::string name_of(Civilisation civilisation);
std::string name_of(Phase phase);
std::string name_of(Victory victory);
std::string name_of(Line line, int rank);
/// With no track, Space Flight. Levels count from 1.
std::string technology_name(std::optional<TechTrack> track, int level);

/// Each fixed site has a name of its own, whoever settles it.
std::string site_name(Square square);
std::string city_name(const World& world, Colour colour, Slot city);
/// What the player on turn would call a city with its gate on that square.
std::string new_city_name(const World& world, Progress progress);
/// "on the road", "2 north"
std::string offset_text(Tile offset);

/// "Warrior 3", with its strength as it is now.
std::string unit_label(const World& world, Colour colour, Slot unit);
/// "Warrior 3 and Scout"
std::string stack_label(const World& world, Colour colour, const Stack& stack);
std::string fighter_label(const Fighter& fighter);
/// "melee, infantry, sword"
std::string keywords_text(Line line);

std::string with_commas(const std::vector<std::string>& items);
/// The text that a function gives for each item, with commas between.
template <typename Items, typename Describe>
std::string with_commas(const Items& items, const Describe& describe) {
  std::vector<std::string> texts;
  texts.reserve(items.size());
  for (const auto& item : items) texts.push_back(describe(item));
  return with_commas(texts);
}

/// Joins the items that are not empty, with a space between.
std::string sentences(std::vector<std::string> items);
/// "+2" or "-2"
std::string signed_text(int number);

}  // namespace ludo::empires
