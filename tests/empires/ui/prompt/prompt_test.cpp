#include <set>

#include "empires/game/standing_orders.hpp"
#include "empires/rules/economy.hpp"
#include "empires/ui/players.hpp"
#include "empires/ui/prompt/parts.hpp"
#include "empires/ui/words/warnings.hpp"

namespace ludo::empires::test {
namespace {

void gather_orders(const Game& game, const Draft& draft, std::vector<Order>& orders) {
  for (const Choice& choice : prompt_for(game, draft).choices) {
    for (const Option& option : choice.options) {
      const auto* next = std::get_if<Draft>(&option.outcome);
      const auto* order = std::get_if<Order>(&option.outcome);
      if (order != nullptr && option.is_allowed()) orders.push_back(*order);
      if (next != nullptr && next->attack) orders.emplace_back(*next->attack);
    }
  }
}

/// Whatever can be reached by picking a city or a unit, alone or in its army.
std::vector<Order> offered_orders(const Game& game) {
  const Empire& empire = game.world().mover();
  const Phase phase = game.world().turn.phase;
  std::vector<Order> orders;
  gather_orders(game, {}, orders);
  for (const Slot city : slots_of(empire.cities)) {
    if (phase == Phase::production && !empire.cities[city]->has_acted)
      gather_orders(game, {.subject = city}, orders);
  }
  for (const Slot unit : slots_of(empire.units)) {
    if (phase != Phase::movement || empire.units[unit]->has_acted) continue;
    for (const bool as_army : {false, true})
      gather_orders(game, {.subject = unit, .as_army = as_army}, orders);
  }
  return orders;
}

bool is_sound(const Prompt& prompt) {
  std::set<std::string> keys;
  for (const Choice& choice : prompt.choices) {
    if (choice.key.size() != 1 || !keys.insert(choice.key).second ||
        contains("bcejklmpqstuvw", choice.key) ||
        (choice.key == "r") != std::holds_alternative<CarryOn>(choice.option().outcome) ||
        choice.option().explanation().empty() ||
        contains(choice.option().refusal, "can't be done now")) {
      return false;
    }
  }
  return prompt.highlighted().is_allowed();
}

TEST_CASE("all through a game, the prompts offer every order that is allowed and no other") {
  int prompts = 0;
  for (Game game(setup_of("medium,random,medium", 2)); game.goes_on_alone(); game.go_on()) {
    if (game.world().awaits_roll() || game.history().size() % 3 != 0) continue;
    const auto offered = offered_orders(game);
    const auto is_allowed = [&](const Order& order) { return !check(game.world(), order); };
    const auto is_offered = [&](const Order& order) {
      // Two scouts on one square make one choice.
      const auto* found = std::get_if<FoundCity>(&order);
      return std::ranges::count(offered, order) > 0 ||
             (found != nullptr &&
              stack_at(game.world().mover(), game.world().mover().units[found->unit]->progress)
                      .front() != found->unit);
    };
    REQUIRE(std::ranges::all_of(offered, is_allowed));
    REQUIRE(std::ranges::all_of(legal_orders(game.world()), is_offered));
    REQUIRE(is_sound(prompt_for(game)));
    ++prompts;
  }
  CHECK(prompts > 100);
}

TEST_CASE("a building shows its price, the trade that stands in, its effect, or why not") {
  const Prompt prompt = prompt_for(Game(setup_of("human,medium", 4, first_edition)));
  REQUIRE(prompt.tag == "7 production");
  CHECK(choice_called(prompt, "Market")->option().tag == "free");
  const Option library = choice_called(prompt, "Library")->option();
  CHECK(library.tag == "3 trade");
  CHECK_HAS(library.detail, "can make 1 research");
  CHECK_HAS(library.detail, "It costs 8 production: the city's 7, and 3 trade for the rest.");
  CHECK_HAS(choice_called(prompt, "Workshop")->option().explanation(), "It needs Masonry");
  for (const char* label : {"Walls", "Grow", "Make wares", "Mint"})
    CHECK(choice_called(prompt, label) == nullptr);
}

TEST_CASE("paying with trade says so if, and only if, it leaves too little for a technology") {
  const auto can_learn = [](World world) {
    world.turn.phase = Phase::research;
    return legal_orders(world).size() > 1;
  };
  int warned = 0;
  for (Game game(setup_of("medium,medium", 2)); game.goes_on_alone(); game.go_on()) {
    if (game.world().turn.phase != Phase::production) continue;
    for (const Choice& choice : prompt_for(game).choices) {
      const Option& option = choice.option();
      const auto* order = std::get_if<Order>(&option.outcome);
      if (order == nullptr || !option.is_allowed()) continue;
      World poorer = game.world();
      poorer.mover().trade -= trade_spent(poorer, *order);
      const bool warns = contains(option.detail, "left for any technology this turn");
      REQUIRE(warns == (can_learn(game.world()) && !can_learn(poorer)));
      warned += warns ? 1 : 0;
    }
  }
  CHECK(warned > 0);
}

TEST_CASE("the first choice of any game is highlighted on an order that is allowed and builds up") {
  for (Seed seed = 0; seed < 24; ++seed) {
    const Option option = prompt_for(Game(setup_of("human,medium", seed))).highlighted();
    CHECK(option.is_allowed());
    CHECK_FALSE(std::holds_alternative<MakeCulture>(std::get<Order>(option.outcome)));
  }
  const std::string lesson = lesson_on(usual_numbers, Topic::production).text;
  CHECK_HAS(lesson, "The highlighted choice is a sound one");
  CHECK_FALSE(contains(lesson, "scout"));
}

TEST_CASE("a scout is offered each cell that it could settle, with its yield") {
  const Game game = game_at([](const Game& each) {
    const World& world = each.world();
    return std::ranges::count_if(legal_orders(world), [](const Order& order) {
             return std::holds_alternative<FoundCity>(order);
           }) > 2;
  });
  const Prompt prompt = prompt_for(game);
  std::set<int> cells;
  for (const Choice& choice : prompt.choices) {
    const Option& option = choice.option();
    if (!option.site || !option.is_allowed()) continue;
    CHECK_HAS(option.tag, " prod. ");
    cells.insert(option.site->index());
  }
  CHECK(cells.size() > 2);
  CHECK(prompt.highlighted().site.has_value());
}

TEST_CASE("a key means the same building in every turn") {
  std::set<std::string> keys;
  for (const int round : {1, 5, 9, 13}) {
    const Prompt prompt = prompt_for(game_in(Phase::production, round));
    keys.insert(choice_called(prompt, "Academy")->key + choice_called(prompt, "Scout")->key);
  }
  CHECK(keys.size() == 1);
}

TEST_CASE("one choice leads from upkeep to production, and research suggests the dearest") {
  Game game = game_at([](const Game& each) {
    return each.world().turn.phase == Phase::upkeep && each.world().round > 10 &&
           !each.world().awaits_bonus() && !leader_of(each.world());
  });
  const World before = game.world();
  choose(game, choice_called(prompt_for(game), "On to production")->option());
  CHECK(game.world().turn.phase == Phase::production);
  game.undo();
  CHECK(game.world() == before);
  const Game rich = game_at([](const Game& each) {
    const Empire& empire = each.world().mover();
    return !check(each.world(), Learn{TechTrack::growth}) && empire.known[TechTrack::growth] == 3 &&
           empire.known[TechTrack::military] == 0;
  });
  CHECK(research_prompt(rich.world()).highlighted().label == "Railways");
}

TEST_CASE("once Space Flight is open, Enter spends the trade on nothing else") {
  for (const bool can_fly : {false, true}) {
    const Game game = game_at(
        [=](const Game& each) {
          const World& world = each.world();
          return world.turn.phase == Phase::research &&
                 tracks_completed(world.mover()) == first_edition.tracks_for_space &&
                 check(world, Learn{}).has_value() != can_fly;
        },
        first_edition);
    CHECK(research_prompt(game.world()).highlighted().label ==
          (can_fly ? "Space Flight" : "Learn nothing"));
  }
}

TEST_CASE("no move is suggested that lays a city open") {
  const auto is_careless = [](const Choice& choice) {
    return contains(choice.option().detail, "Careful");
  };
  const Game game = game_at([&](const Game& each) {
    if (each.world().turn.phase != Phase::movement) return false;
    const Prompt prompt = movement_prompt(each, {});
    return prompt.choices.size() > 2 && is_careless(prompt.choices[1]) &&
           posture_of(each, prompt.units.front()) != Posture::holds;
  });
  CHECK_FALSE(contains(prompt_for(game).highlighted().detail, "Careful"));
}

TEST_CASE("whatever takes a city's guard away warns of it: a move, an attack or a sacrifice") {
  // Blue's Warrior starts in reach of Red's capital, which only Red's Warrior keeps safe.
  Numbers numbers = usual_numbers;
  numbers.civilisations.reset();
  numbers.capital = {0, 0};
  numbers.head_start = {{{7, 0}}};
  numbers.governments[Government::despotism].movement = 2;
  Game game(setup_of("human,empty,empty,human", 1, numbers));
  for (const World& world = game.world(); world.turn.colour != red || world.turn.roll == 0;)
    give(game, world.awaits_roll() ? DieRoll{6} : legal_orders(world).front());
  const auto warns = [&](const Draft& draft, std::string_view label) {
    const Prompt prompt = movement_prompt(game, draft);
    REQUIRE(choice_called(prompt, label) != nullptr);
    return contains(choice_called(prompt, label)->option().detail, "Capital could then fall!");
  };
  for (const std::string label : {"Go 1", "Attack the camp", "Go home", "Sacrifice"})
    CHECK_MESSAGE(warns({.subject = 1, .as_army = false}, label), label);
  CHECK(warns({.subject = 1, .attack = March{1, camp_site - gate}}, "Attack"));
  CHECK(warns({.subject = 0, .as_army = true}, "Go home"));
  CHECK_FALSE(warns({.subject = 0, .as_army = false}, "Go home"));
}

TEST_CASE("a building that would save a city is marked and suggested, and does save it") {
  const auto warned = [](const Game& game) {
    const auto warnings = warnings_for(game.world(), game.seats(), game.world().turn.colour);
    return std::ranges::count_if(
        warnings, [](const Warning& each) { return contains(each.text, "in danger"); });
  };
  Game game = game_at([&](const Game& each) {
    return each.world().turn.phase == Phase::production && warned(each) == 1 &&
           choice_called(prompt_for(each), "Walls (!)") != nullptr;
  });
  CHECK_HAS(production_prompt(game, {}).highlighted().label, "(!)");
  choose(game, choice_called(prompt_for(game), "Walls")->option());
  CHECK(warned(game) == 0);
}

TEST_CASE(
    "someone who only presses Enter founds both cities, takes easy prizes and loses no attack on a player") {
  int prizes = 0;
  for (Seed seed = 0; seed < 4; ++seed) {
    Game game(setup_of("human,medium", seed));
    for (Draft draft; wait_for_person(game), game.world().round < 12;)
      draft = choose(game, prompt_for(game, draft).highlighted()).draft.value_or(Draft{});
    CHECK(slots_of(game.world().empires[red].cities).size() == 3);
    for (const Entry& entry : game.history()) {
      const auto& battle = entry.report.battle;
      if (!battle || entry.colour != red) continue;
      CHECK((battle->is_won || is_neutral(battle->target)));
      prizes += battle->is_won ? 1 : 0;
    }
  }
  CHECK(prizes > 0);
}

TEST_CASE("against a leader who is about to win, no key passes over unrest, and Enter stirs it") {
  Game game = game_at([](const Game& each) {
    World world = each.world();
    if (world.turn.phase != Phase::upkeep || check(world, Pass{})) return false;
    play_order(world, Pass{});
    return world.turn.phase == Phase::trade &&
           std::holds_alternative<StirUnrest>(plan_trade(world, {}));
  });
  CHECK_HAS(choose(game, choice_called(prompt_for(game), "On to production")->option()).message,
            "hinder the leader");
  CHECK_HAS(prompt_for(game).highlighted().label, "Unrest in ");
}

TEST_CASE("two scouts on one site make one choice") {
  World world = Game(setup_of("human,medium", 4, first_edition)).world();
  world.turn.phase = Phase::upkeep;
  world.revealed.set();
  for (const Slot slot : {0, 1}) world.empires[red].units[slot] = Unit{.progress = inner_site};
  const auto founds_arda = [](const Choice& choice) {
    return choice.option().label == "Found Arda" && choice.option().is_allowed();
  };
  CHECK(std::ranges::count_if(upkeep_prompt(world).choices, founds_arda) == 1);
}

TEST_CASE("an army rests as one choice") {
  Game game(setup_of("human,medium", 4));
  choose(game, prompt_for(game).highlighted());
  wait_for_person(game);
  choose(game, prompt_for(game, {.as_army = true}).choices.front().option());
  CHECK(game.world().turn.colour == yellow);
  game.undo();
  CHECK(!game.world().mover().units[0]->has_acted);
  CHECK(!game.world().mover().units[1]->has_acted);
}

TEST_CASE("a purchase suggests the price that a bot takes") {
  Game game = game_at([](const Game& each) {
    const World& world = each.world();
    return world.turn.phase == Phase::trade && world.turn.colour == red &&
           !check(world, Exchange{green, 2, 6});
  });
  const Option two = choice_called(prompt_for(game), "Buy from Green")->options.at(1);
  const Prompt price = prompt_for(game, choose(game, two).draft.value());
  CHECK(price.back.has_value());
  CHECK_HAS(price.highlighted().detail, "You give 6 trade, and get 2 culture.");
  choose(game, price.highlighted());
  CHECK(game.world().turn.offer == Exchange{green, 2, 6});
  CHECK_HAS(prompt_for(game).highlighted().detail, "You give 2 culture, and get 6 trade.");
}

TEST_CASE("a bonus does not begin with a number, which would run into its key") {
  World world = first_turn().world();
  world.mover().steps = 1;
  const Prompt prompt = upkeep_prompt(world);
  CHECK(prompt.choices.at(0).option().label == "+4 trade");
  CHECK(prompt.choices.at(1).option().label == "+1 citizen a city");
}

}  // namespace
}  // namespace ludo::empires::test
