// How a battle is fought, and what it leaves behind.
#include "empires/rules/stage.hpp"

namespace ludo::empires::test {
namespace {

using Troops = std::initializer_list<Unit>;

/// Red's units stand just behind the place, and yellow's on it.
World facing(Troops attackers, Troops defenders, Progress place = 5) {
  World world = rolled(1);
  for (const Unit& unit : attackers) put(world, red, unit, place - 1);
  for (const Unit& unit : defenders) put(world, yellow, unit, place);
  return world;
}

/// With all that stand beside red's first unit.
Battle attack(World& world, Draw draw = {}) {
  const bool as_army = stack_at(world.mover(), unit_of(world, red)->progress).size() == 2;
  const Report report = play(world, March{0, 1, as_army}, draw);
  REQUIRE(report.battle);
  return *report.battle;
}

Battle clash(Troops attackers, Troops defenders) {
  World world = facing(attackers, defenders);
  return attack(world);
}

/// The attacker's and the defender's.
std::vector<int> wounds_of(Unit attacker, Unit defender) {
  const Battle battle = clash({attacker}, {defender});
  return {battle.attacker.fighters[0].wounds, battle.defender.fighters[0].wounds};
}

std::vector<int> totals_of(World world) {
  const Battle battle = attack(world);
  return {battle.attacker.total(), battle.defender.total()};
}

constexpr std::array<std::pair<Line, Line>, 5> trump_pairs{{{Line::sword, Line::horse},
                                                            {Line::bow, Line::horse},
                                                            {Line::horse, Line::siege},
                                                            {Line::siege, Line::sword},
                                                            {Line::siege, Line::bow}}};

TEST_CASE("a move that ends on an enemy unit or city starts a battle") {
  CHECK(clash({sword(1)}, {sword(1)}).target == Target::units);
  World city = facing({sword(1)}, {});
  put_city(city, yellow, 5);
  CHECK(attack(city).target == Target::city);
  World capital = facing({sword(1)}, {}, yellow_gate);
  CHECK(attack(capital).target == Target::capital);
}

TEST_CASE("a move that ends on a friend starts none") {
  World world = facing({sword(1)}, {});
  put(world, red, sword(1), 5);
  put_city(world, red, 5);
  CHECK(!play(world, March{0, 1}).battle);
}

TEST_CASE("each unit deals damage equal to its strength, both at once") {
  CHECK(wounds_of(sword(3), soldier(Line::bow, 2)) == std::vector{2, 3});
  CHECK(wounds_of(sword(1), sword(5)) == std::vector{5, 1});
}

TEST_CASE("a unit dies when its damage reaches its strength") {
  World equal = facing({sword(3)}, {sword(3)});
  attack(equal);
  CHECK(!unit_of(equal, red));
  CHECK(!unit_of(equal, yellow));
  World unequal = facing({sword(3)}, {sword(2)});
  attack(unequal);
  CHECK(unit_of(unequal, red));
  CHECK(!unit_of(unequal, yellow));
}

TEST_CASE("a unit that trumps strikes first, attacking or defending, and is unhurt if it kills") {
  for (const auto& [line, other] : trump_pairs) {
    CHECK(wounds_of(soldier(line, 3), soldier(other, 3)) == std::vector{0, 3});
    CHECK(wounds_of(soldier(other, 3), soldier(line, 3)) == std::vector{3, 0});
  }
}

TEST_CASE("a unit that trumps and fails to kill takes the full blow") {
  for (const auto& [line, other] : trump_pairs) {
    CHECK(wounds_of(soldier(line, 2), soldier(other, 3)) == std::vector{3, 2});
    CHECK(wounds_of(soldier(other, 3), soldier(line, 2)) == std::vector{2, 3});
  }
}

TEST_CASE("an aircraft neither trumps nor is trumped") {
  const Unit aircraft = soldier(Line::aircraft, 5);
  for (const Line line : {Line::sword, Line::bow, Line::horse, Line::siege, Line::aircraft}) {
    CHECK(wounds_of(aircraft, soldier(line, 5)) == std::vector{5, 5});
    CHECK(wounds_of(soldier(line, 5), aircraft) == std::vector{5, 5});
  }
}

TEST_CASE("soldiers pair off, strongest against strongest") {
  World world = facing({sword(2), sword(6)}, {sword(5), sword(3)});
  const Battle battle = attack(world);
  CHECK(battle.attacker.total() == 1);
  CHECK(battle.defender.total() == 1);
  CHECK(!unit_of(world, red, 0));
  CHECK(unit_of(world, red, 1));
  CHECK(!unit_of(world, yellow, 0));
  CHECK(unit_of(world, yellow, 1));
}

TEST_CASE("a soldier left over is unhurt") {
  CHECK(totals_of(facing({sword(2), sword(3)}, {sword(4)})) == std::vector{2, 1});
  CHECK(totals_of(facing({sword(4)}, {sword(2), sword(3)})) == std::vector{1, 2});
}

TEST_CASE("experience counts the battles survived, won or lost") {
  World world = facing({sword(3), sword(1, 4)}, {sword(2)});
  put_city(world, yellow, 5);
  CHECK(!attack(world).is_won);
  CHECK(unit_of(world, red, 0)->experience == 1);
  CHECK(unit_of(world, red, 1)->experience == 5);
  World held = facing({sword(1)}, {sword(2)});
  attack(held);
  CHECK(unit_of(held, yellow)->experience == 1);
}

TEST_CASE("experience adds toughness, and each point above 1 prevents 1 damage") {
  Numbers numbers = first_edition;
  numbers.battles_for_toughness = 2;
  numbers.most_toughness = 3;
  const auto wounds = [&](int experience, int blow) {
    World world = facing({sword(6, experience)}, {sword(blow)});
    world.numbers = &numbers;
    return attack(world).attacker.fighters[0].wounds;
  };
  CHECK(std::vector{wounds(1, 4), wounds(2, 4), wounds(3, 4), wounds(4, 4), wounds(40, 4)} ==
        std::vector{4, 3, 3, 2, 2});
  CHECK(wounds(4, 1) == 0);
}

TEST_CASE("each barracks adds 2 in every battle, attacking or defending") {
  World world = facing({sword(3)}, {sword(1)});
  capital_of(world, red).has[Building::barracks] = true;
  CHECK(totals_of(world) == std::vector{2 + 2, 0});
  put_city(world, red, 18).has[Building::barracks] = true;
  capital_of(world, yellow).has[Building::barracks] = true;
  CHECK(totals_of(world) == std::vector{2 + 4, 2});
}

TEST_CASE("an academy adds 4 in every battle") {
  World world = facing({sword(3)}, {sword(1)});
  capital_of(world, red).has[Building::academy] = true;
  capital_of(world, yellow).has[Building::academy] = true;
  CHECK(totals_of(world) == std::vector{2 + 4, 4});
}

TEST_CASE("each great general adds 4 in every battle") {
  World world = facing({sword(3)}, {sword(1)});
  take_steps(world.empires[red], 10);
  take_steps(world.empires[yellow], 5);
  CHECK(totals_of(world) == std::vector{2 + 8, 4});
}

TEST_CASE("defending a city adds 6, or 10 with walls") {
  World world = facing({sword(1)}, {sword(3)});
  City& city = put_city(world, yellow, 5);
  CHECK(totals_of(world) == std::vector{0, 2 + 6});
  city.has[Building::walls] = true;
  CHECK(totals_of(world) == std::vector{0, 2 + 10});
}

TEST_CASE("defending the capital adds 12, or 16 with walls") {
  World world = facing({sword(1)}, {sword(3)}, yellow_gate);
  CHECK(totals_of(world) == std::vector{0, 2 + 16});
  capital_of(world, yellow).has[Building::walls] = false;
  CHECK(totals_of(world) == std::vector{0, 2 + 12});
}

TEST_CASE("a city adds nothing to an attack that starts from it") {
  CHECK(totals_of(facing({sword(3)}, {sword(1)}, gate + 1)) == std::vector{2, 0});
}

TEST_CASE("an empty city defends with its bonuses, and a tie goes to the defender") {
  for (const int strength : {6, 7}) {
    World world = facing({sword(strength)}, {});
    put_city(world, yellow, 5);
    CHECK(attack(world).is_won == (strength == 7));
  }
}

TEST_CASE("a battle that no attacker survives goes to the defender, whatever the totals") {
  World world = facing({sword(2)}, {sword(3)});
  capital_of(world, red).has[Building::academy] = true;
  const Battle battle = attack(world);
  CHECK(battle.attacker.total() > battle.defender.total());
  CHECK(!battle.is_won);
  CHECK(unit_of(world, yellow)->progress == own_progress(yellow, 5));
}

TEST_CASE("a total is never less than nothing") {
  Numbers numbers = first_edition;
  numbers.governments[Government::republic].battle = -5;
  World world = facing({sword(3)}, {sword(1)});
  world.numbers = &numbers;
  world.empires[yellow].government = Government::republic;
  CHECK(totals_of(world) == std::vector{2, 0});
}

TEST_CASE("a winning attacker takes the square, and the loser's survivors go to their yard") {
  World world = facing({sword(6), sword(1)}, {sword(2), sword(2)});
  CHECK(attack(world).is_won);
  CHECK(unit_of(world, red)->progress == 5);
  CHECK(unit_of(world, yellow, 1)->progress == yard);
  CHECK(world.empires[red].coins == 0);
}

TEST_CASE("a losing attacker's survivors go to their yard") {
  World world = facing({sword(3), sword(1)}, {sword(6)});
  CHECK(!attack(world).is_won);
  CHECK(unit_of(world, red, 1)->progress == yard);
  CHECK(unit_of(world, yellow)->progress == own_progress(yellow, 5));
}

TEST_CASE("wounds vanish") {
  World world = facing({sword(1)}, {sword(3)});
  put(world, red, sword(2), 3);
  world.turn.roll = 2;
  CHECK(attack(world).defender.total() == 2);
  CHECK(play(world, March{1, 2}).battle->defender.total() == 1);
  CHECK(unit_of(world, yellow)->strength == 3);
}

TEST_CASE("a scout dies if attacked") {
  World world = facing({sword(1)}, {scout, scout});
  CHECK(attack(world).is_won);
  CHECK(slots_of(world.empires[yellow].units).empty());
}

TEST_CASE("a scout dies even if its escort or its bonuses win the battle") {
  World escorted = facing({sword(1)}, {scout, sword(3)});
  CHECK(!attack(escorted).is_won);
  CHECK(!unit_of(escorted, yellow, 0));
  CHECK(unit_of(escorted, yellow, 1));
  World alone = facing({sword(1)}, {scout});
  capital_of(alone, yellow).has[Building::barracks] = true;
  CHECK(!attack(alone).is_won);
  CHECK(!unit_of(alone, yellow));
}

TEST_CASE("a beaten city is razed, gives a coin, and its site may be settled again") {
  World world = facing({sword(7)}, {});
  put_city(world, yellow, 5);
  world.empires[yellow].coins = 3;
  attack(world);
  CHECK(slots_of(world.empires[yellow].cities).size() == 1);
  CHECK(slots_of(world.empires[red].cities).size() == 1);
  CHECK(world.empires[red].coins == first_edition.city_reward.coins);
  CHECK(world.empires[yellow].coins == 3);
  CHECK(check_site(world, red, {5}) == allowed);
}

TEST_CASE("a village or a camp draws a rank 1 defender at each attack") {
  for (const Progress place : {9, 12}) {
    const World world = facing({sword(3)}, {}, place);
    CHECK(draw_kind_for(world, March{0, 1}) == DrawKind::defender);
    for (const Line line : every<Line>) {
      for (int strength = 0; strength <= 4; ++strength) {
        CHECK(is_possible(world, March{0, 1}, {strength, line}) ==
              (has_ranks(line) && strength >= 1 && strength <= 3));
      }
    }
  }
  CHECK(draw_kind_for(facing({sword(3)}, {sword(1)}), March{0, 1}) == DrawKind::none);
}

TEST_CASE("a beaten camp disappears and leaves its reward") {
  World world = facing({sword(3)}, {}, 9);
  CHECK(attack(world, {3, Line::horse}).target == Target::camp);
  CHECK(world.camps == SmallSet<Square>{21, 34, 47});
  CHECK(world.empires[red].coins == first_edition.camp_reward.coins);
  CHECK(world.empires[red].culture == first_edition.camp_reward.culture_once);
  CHECK(unit_of(world, red)->progress == 9);
}

TEST_CASE("a beaten village disappears and leaves its reward") {
  World world = facing({sword(3)}, {}, 25);
  CHECK(attack(world, {2, Line::bow}).target == Target::village);
  CHECK(world.villages == SmallSet<Square>{11, 37, 50});
  CHECK(world.empires[red].coins == first_edition.village_reward.coins);
  CHECK(world.empires[red].culture == first_edition.village_reward.culture_once);
}

TEST_CASE("a camp that holds stays, even if its defender dies") {
  World world = facing({sword(3)}, {}, 9);
  CHECK(!attack(world, {3, Line::bow}).is_won);
  CHECK(world.camps.size() == 4);
  CHECK(world.empires[red].coins == 0);
}

}  // namespace
}  // namespace ludo::empires::test
