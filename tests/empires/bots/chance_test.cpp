// The chance in a game: fair, seeded, and not to be tried again.
#include <cmath>
#include <map>
#include <set>

#include "empires/bots/matches.hpp"

namespace ludo::empires::test {
namespace {

/// What `draw` gives in each turn of a dozen long games.
template <typename Draws>
std::vector<int> sample(World world, const Draws& draw) {
  std::vector<int> results;
  for (Seed seed = 0; seed < 12; ++seed) {
    for (world.round = 1; world.round <= 100; ++world.round)
      results.push_back(draw(Chance(seed), world));
  }
  return results;
}

/// Each from `first` to `last` comes as often as the others, within four standard deviations.
void check_even(const std::vector<int>& results, int first, int last) {
  const double expected = static_cast<double>(results.size()) / (last - first + 1);
  CHECK(std::ranges::min(results) == first);
  CHECK(std::ranges::max(results) == last);
  for (int result = first; result <= last; ++result) {
    CAPTURE(result);
    const auto count = static_cast<double>(std::ranges::count(results, result));
    CHECK(std::abs(count - expected) < 4 * std::sqrt(expected));
  }
}

/// Red has two soldiers, two squares before a camp.
World before_camp() {
  World world = rolled(6);
  put(world, red, sword(2), camp_site - 2);
  put(world, red, sword(3), camp_site - 2);
  return world;
}

TEST_CASE("the die is fair, and one colour's roll tells nothing of the next one's") {
  check_even(sample(rolled(0),
                    [](const Chance& chance, World world) {
                      const int first = chance.cast(world).roll;
                      world.turn.colour = yellow;
                      return (6 * (first - 1)) + chance.cast(world).roll;
                    }),
             1, 36);
}

TEST_CASE("each strength of a new soldier is as likely, whatever the die will show") {
  for (int rank = 1; rank <= ranks; ++rank) {
    const auto strength_and_roll = [&](const Chance& chance, const World& world) {
      const int strength = chance.draw(world, Recruit{0, Line::bow, rank}).strength;
      return (6 * (strength - rank)) + chance.cast(world).roll;
    };
    check_even(sample(producing(16), strength_and_roll), 1, 18);
  }
}

TEST_CASE("each defender of a camp is as likely") {
  const auto defender = [](const Chance& chance, const World& world) {
    const Draw draw = chance.draw(world, March{0, 2});
    return (3 * (static_cast<int>(draw.line) - static_cast<int>(Line::sword))) + draw.strength;
  };
  check_even(sample(before_camp(), defender), 1, 12);
}

TEST_CASE("each city draws for itself, and so does each unit") {
  const auto both = [](const Order& first, const Order& second) {
    return [=](const Chance& chance, const World& world) {
      return (3 * (chance.draw(world, first).strength - 1)) + chance.draw(world, second).strength;
    };
  };
  World world = producing(16);
  put_city(world, red, inner_site);
  check_even(sample(world, both(Recruit{0, Line::bow}, Recruit{1, Line::bow})), 1, 9);
  check_even(sample(before_camp(), both(March{0, 2}, March{1, 2})), 1, 9);
}

TEST_CASE("nothing is drawn for a scout or for a quiet move") {
  CHECK(Chance(1).draw(producing(16), Recruit{0, Line::scout}) == Draw{});
  CHECK(Chance(1).draw(before_camp(), March{0, 1}) == Draw{});
}

TEST_CASE("a seed gives one fair map, and each bot its own bits") {
  std::set<std::array<Terrain, map_cells>> maps;
  std::set<Seed> bits;
  for (Seed seed = 0; seed < 5; ++seed) {
    const Map map = Chance(seed).map(usual_numbers);
    CHECK(is_fair(usual_numbers, map));
    CHECK(map == Chance(seed).map(usual_numbers));
    maps.insert(map.cells);
    for (const Colour colour : all_colours) bits.insert(Chance(seed).bot_seed(colour));
  }
  CHECK(maps.size() == 5);
  CHECK(bits.size() == 20);
}

TEST_CASE("the lot gives each seat a civilisation that nobody has, each as likely") {
  std::vector<int> drawn;
  for (Seed seed = 0; seed < 700; ++seed) {
    Civilisations chosen;
    chosen[yellow] = every<Civilisation>.back();
    const Civilisations all =
        Chance(seed).civilisations(usual_numbers, {red, green, yellow}, chosen);
    REQUIRE((all[yellow] == chosen[yellow] && all[red] != all[green] && !all[blue]));
    drawn.push_back(static_cast<int>(all[green].value()));
  }
  check_even(drawn, 0, count_of<Civilisation> - 2);
  CHECK(Chance(1).civilisations(first_edition, everyone, {}) == Civilisations{});
}

TEST_CASE("doing something else first changes no roll and no draw") {
  for (Seed seed = 0; seed < 20; ++seed) {
    const Chance chance(seed);
    World first = producing(16);
    put_city(first, red, inner_site);
    World second = first;
    play(second, MakeCulture{1});
    CHECK(chance.draw(first, Recruit{0, Line::bow}) ==
          chance.draw(second, Recruit{0, Line::horse}));
    CHECK(chance.cast(first) == chance.cast(second));

    World later = before_camp();
    play(later, March{0, 1});
    CHECK(chance.draw(later, March{1, 2}) == chance.draw(before_camp(), March{1, 2}));
  }
}

TEST_CASE("an army meets the same defender, whichever of its units is given the order") {
  for (Seed seed = 0; seed < 10; ++seed) {
    CHECK(Chance(seed).draw(before_camp(), March{0, 2, true}) ==
          Chance(seed).draw(before_camp(), March{1, 2, true}));
  }
}

}  // namespace
}  // namespace ludo::empires::test
