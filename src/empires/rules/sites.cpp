#include "empires/rules/sites.hpp"

namespace ludo::empires {
namespace {

bool has_city_within(const World& world, Tile tile, int cells) {
  return std::ranges::any_of(all_colours, [&](Colour colour) {
    return std::ranges::any_of(world.empires[colour].cities, [&](const auto& city) {
      return city && distance(tile_of(colour, *city), tile) <= cells;
    });
  });
}

bool touches_neutral(const World& world, Tile tile) {
  return std::ranges::any_of(all_colours, [&](Colour colour) {
    const auto touches = [&](SmallSet<Square> squares, Progress progress) {
      return squares.contains(square_of(colour, progress)) &&
             distance(tile_of(colour, progress), tile) <= 1;
    };
    return touches(world.camps, camp_site) || touches(world.villages, village_square);
  });
}

bool touches_enemy(const World& world, Colour colour, Tile tile) {
  return std::ranges::any_of(all_colours, [&](Colour other) {
    return other != colour &&
           std::ranges::any_of(world.empires[other].units, [&](const auto& unit) {
             return unit && unit->progress != yard &&
                    distance(tile_of(other, unit->progress), tile) <= 1;
           });
  });
}

/// For one of the sites round a square.
std::optional<Violation> check_ground(const World& world, Colour colour, const City& site) {
  const Tile tile = tile_of(colour, site);
  const auto is_known = [&](Tile each) { return world.revealed[each.index()]; };
  if (!std::ranges::all_of(neighbours(tile), is_known))
    return Violation{ViolationKind::hidden_ground};
  if (world.map[tile] == Terrain::water) return Violation{ViolationKind::on_water};
  const auto holding = holding_at(world, square_of(colour, site.progress));
  if (has_city_within(world, tile, world.numbers->city_spacing - 1) || (holding && holding->city))
    return Violation{ViolationKind::too_near_city};
  if (touches_neutral(world, tile)) return Violation{ViolationKind::neutral_near};
  if (touches_enemy(world, colour, tile)) return Violation{ViolationKind::enemy_near};
  return std::nullopt;
}

}  // namespace

std::optional<Violation> check_site(const World& world, Colour colour, const City& site) {
  if (world.empires[colour].has_all_cities()) return Violation{ViolationKind::too_many_cities};
  if (std::ranges::count(sites_round(*world.numbers, colour, site.progress), site.offset,
                         &City::offset) == 0) {
    return Violation{ViolationKind::not_a_site};
  }
  return check_ground(world, colour, site);
}

Sites sites_round(const Numbers& numbers, Colour colour, Progress progress) {
  Sites sites;
  if (!road.on_ring(progress)) return sites;
  const Square square = square_of(colour, progress);
  for (const Tile tile : hinterland_of(square)) {
    const Tile offset = tile - tile_of(square);
    if (!numbers.has_fixed_sites() || (is_site(square) && offset == Tile{}))
      sites.push_back({progress, offset, numbers.first_citizens});
  }
  return sites;
}

Sites sites_from(const World& world, Colour colour, Progress progress) {
  Sites sites;
  if (world.empires[colour].has_all_cities()) return sites;
  for (const City& site : sites_round(*world.numbers, colour, progress)) {
    if (!check_ground(world, colour, site)) sites.push_back(site);
  }
  return sites;
}

}  // namespace ludo::empires
