#include "empires/ui/words/terms.hpp"

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "empires/rules/economy.hpp"
#include "rules/words.hpp"

namespace ludo::empires {
namespace {

template <typename Kind>
std::string name_among(Kind kind, const Per<Kind, const char*>& names) {
  return translated(names[kind]);
}

std::string with_strength(Line line, int rank, int strength) {
  return line == Line::scout ? name_of(line, rank)
                             : fmt::format("{} {}", name_of(line, rank), strength);
}

std::string town_name(const World& world, Colour colour, Slot slot, Progress progress) {
  // Five letters fit on the map.
  constexpr Per<Civilisation, std::array<const char*, most_cities - 1>> names{
      {{{"Giza", "Luxor"},
        {"Uruk", "Kish"},
        {"Argos", "Delos"},
        {"Ostia", "Capua"},
        {"Linzi", "Wuxi"},
        {"Petra", "Basra"},
        {"Sarai", "Urga"},
        {"Quito", "Pisac"}}}};
  const auto civilisation = world.empires[colour].civilisation;
  return civilisation ? names[*civilisation][slot - 1] : site_name(square_of(colour, progress));
}

}  // namespace

std::string name_of(Terrain terrain) {
  return name_among(
      terrain, {{N_("mountain"), N_("forest"), NC_("land", "plain"), N_("desert"), N_("water")}});
}

std::string name_of(Keyword keyword) {
  return name_among(keyword, {{N_("melee"), N_("ranged"), N_("infantry"), N_("mounted"),
                               N_("artillery"), N_("sword"), N_("bow"), N_("spear")}});
}

std::string name_of(Building building) {
  return name_among(building, {{N_("Workshop"), N_("Harbour"), N_("Market"), N_("Bank"),
                                N_("Library"), N_("University"), N_("Temple"), N_("Cathedral"),
                                N_("Barracks"), N_("Academy"), N_("Walls")}});
}

std::string name_of(TechTrack track) {
  return name_among(track, {{N_("Military"), N_("Growth"), NC_("track of technologies", "Culture"),
                             N_("Architecture"), N_("Social sciences")}});
}

std::string name_of(Government government) {
  return name_among(government, {{N_("Despotism"), N_("Republic"), N_("Theocracy"), N_("Monarchy"),
                                  N_("Democracy")}});
}

std::string name_of(Civilisation civilisation) {
  // TRANSLATORS: civilisations, in 9 columns each.
  return name_among(civilisation, {{N_("Egypt"), N_("Babylon"), N_("Greece"), N_("Rome"),
                                    N_("China"), N_("Arabia"), N_("Mongolia"), N_("Inca")}});
}

std::string name_of(Phase phase) {
  return name_among(phase, {{N_("Upkeep"), NC_("phase of a turn", "Trade"), N_("Production"),
                             N_("Movement"), N_("Research")}});
}

std::string name_of(Victory victory) {
  return name_among(victory, {{NC_("kind of victory", "Culture"), N_("Technology"), N_("Economy"),
                               N_("Conquest")}});
}

std::string name_of(Line line, int rank) {
  static constexpr Per<Line, std::array<const char*, ranks>> names{{{
      {N_("Scout")},
      {N_("Warrior"), N_("Swordsman"), N_("Grenadier"), N_("Commando")},
      {N_("Archer"), N_("Longbowman"), N_("Musketeer"), N_("Rifleman")},
      {N_("Horseman"), N_("Knight"), N_("Lancer"), N_("Tank")},
      {N_("Catapult"), N_("Trebuchet"), N_("Cannon"), N_("Howitzer")},
      {N_("Aircraft")},
  }}};
  return translated(names[line][rank - 1]);
}

std::string technology_name(std::optional<TechTrack> track, int level) {
  static constexpr Per<TechTrack, std::array<const char*, levels>> names{{{
      {N_("Iron Working"), N_("Gunpowder"), N_("Engines"), N_("Flight")},
      {N_("The Wheel"), N_("Currency"), N_("Guilds"), N_("Railways")},
      {N_("Writing"), NC_("technology", "Drama"), N_("Printing"), N_("Broadcasting")},
      {N_("Masonry"), N_("The Arch"), N_("Engineering"), N_("Steel")},
      {N_("Code of Laws"), N_("Theology"), N_("Feudalism"), N_("Civil Rights")},
  }}};
  return track ? translated(names[*track][level - 1]) : tr("Space Flight");
}

std::string site_name(Square square) {
  // Five letters fit on the map.
  constexpr std::array names{"Arda", "Brava", "Corvo", "Dorna", "Elda", "Faro", "Gavia", "Halle"};
  const bool is_outer = (square % road.quarter()) + 1 >= camp_site;
  return names.at((2 * (square / road.quarter())) + (is_outer ? 1 : 0));
}

std::string city_name(const World& world, Colour colour, Slot city) {
  if (city == capital_slot) return trc("city", "Capital");
  return town_name(world, colour, city, world.empires[colour].cities[city]->progress);
}

std::string new_city_name(const World& world, Progress progress) {
  const Slot slot = world.mover().cities[1] ? 2 : 1;
  return town_name(world, world.turn.colour, slot, progress);
}

std::string offset_text(Tile offset) {
  std::vector<std::string> parts;
  if (offset.y < 0) parts.push_back(tr("{count} north", "count"_a = -offset.y));
  if (offset.y > 0) parts.push_back(tr("{count} south", "count"_a = offset.y));
  if (offset.x < 0) parts.push_back(tr("{count} west", "count"_a = -offset.x));
  if (offset.x > 0) parts.push_back(tr("{count} east", "count"_a = offset.x));
  return parts.empty() ? tr("on the road") : joined(parts, " ");
}

std::string unit_label(const World& world, Colour colour, Slot unit) {
  const Empire& empire = world.empires[colour];
  const Unit& own_unit = *empire.units[unit];
  return with_strength(own_unit.line, own_unit.rank, strength_of(*world.numbers, empire, own_unit));
}

std::string stack_label(const World& world, Colour colour, const Stack& stack) {
  std::vector<std::string> labels;
  for (const Slot unit : stack) labels.push_back(unit_label(world, colour, unit));
  return list_with_and(labels);
}

std::string fighter_label(const Fighter& fighter) {
  return with_strength(fighter.line, fighter.rank, fighter.strength);
}

std::string keywords_text(Line line) {
  std::vector<std::string> words;
  for (const Keyword keyword : every<Keyword>) {
    if (has_keyword(line, keyword)) words.push_back(name_of(keyword));
  }
  return with_commas(words);
}

std::string with_commas(const std::vector<std::string>& items) {
  return joined(items, ", ");
}

std::string sentences(std::vector<std::string> items) {
  std::erase(items, "");
  return joined(items, " ");
}

std::string signed_text(int number) {
  return fmt::format("{:+}", number);
}

}  // namespace ludo::empires
