#include "empires/rules/world.hpp"

namespace ludo::empires {

Colours turn_order(ColourSet seated) {
  constexpr int count = all_colours.size();
  int first = 0;
  for (int i = count - 1; i >= 0; --i) {
    if (seated.contains(all_colours[i]) && !seated.contains(all_colours[(i + count - 1) % count]))
      first = i;
  }
  Colours order;
  for (int i = first; i < first + count; ++i) {
    if (seated.contains(all_colours[i % count])) order.push_back(all_colours[i % count]);
  }
  return order;
}

Stack stack_at(const Empire& empire, Progress progress) {
  Stack stack;
  for (Slot slot = 0; slot < most_units && progress != yard; ++slot) {
    if (empire.units[slot] && empire.units[slot]->progress == progress) stack.push_back(slot);
  }
  return stack;
}

std::optional<Slot> city_at(const Empire& empire, Progress progress) {
  for (Slot slot = 0; slot < most_cities; ++slot) {
    if (empire.cities[slot] && empire.cities[slot]->progress == progress) return slot;
  }
  return std::nullopt;
}

std::optional<Holding> holding_at(const World& world, Square square) {
  for (const Colour colour : all_colours) {
    const Progress progress = progress_at(colour, square);
    if (!road.on_ring(progress)) continue;
    const Empire& empire = world.empires[colour];
    const Holding holding{colour, stack_at(empire, progress), city_at(empire, progress)};
    if (holding.city || !holding.stack.empty()) return holding;
  }
  return std::nullopt;
}

std::optional<Colour> leader_of(const World& world) {
  for (const Colour colour : all_colours) {
    if (world.empires[colour].standing == Standing::leads) return colour;
  }
  return std::nullopt;
}

SmallList<Tile, 8> enemies_round(const World& world, Colour colour, Tile tile) {
  SmallList<Tile, 8> tiles;
  for (const Colour other : all_colours) {
    if (other == colour) continue;
    for (const auto& unit : world.empires[other].units) {
      if (!unit || unit->progress == yard) continue;
      const Tile place = tile_of(other, unit->progress);
      if (distance(place, tile) == 1 && std::ranges::count(tiles, place) == 0)
        tiles.push_back(place);
    }
  }
  return tiles;
}

void reveal(World& world, Tile tile) {
  const int sight = world.numbers->sight;
  for (int y = std::max(0, tile.y - sight); y <= std::min(map_side - 1, tile.y + sight); ++y) {
    for (int x = std::max(0, tile.x - sight); x <= std::min(map_side - 1, tile.x + sight); ++x)
      world.revealed[Tile{x, y}.index()] = true;
  }
}

}  // namespace ludo::empires
