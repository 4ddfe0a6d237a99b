#include "game/table/table.hpp"

#include "support/check.hpp"
#include "support/games.hpp"
#include "support/processes.hpp"
#include "support/temp_folder.hpp"

namespace ludo::test {
namespace {

using enum Colour;

/// Runs until the game needs a person or is over.
std::vector<Event> run_table(EventLoop& loop, Table& table) {
  std::vector<Event> events;
  table.listen([&](const Event& event) {
    events.push_back(event);
    table.proceed();
  });
  table.proceed();
  loop.run();
  table.listen({});
  return events;
}

std::vector<Event> events_of(const Setup& setup) {
  EventLoop loop;
  Table table(loop, Game(setup));
  return run_table(loop, table);
}

TEST_CASE("the roll key pressed again before moving gives no new roll") {
  EventLoop loop;
  Table table(loop, Game(setup_of("kids", "human,human", "red=3,9 yellow=0,0 turn=red")));
  CHECK_FALSE(table.submit(red, RollDie{}));
  const auto roll = table.game().roll();
  CHECK(table.submit(red, RollDie{}) == Refusal::already_rolled);
  CHECK(table.game().roll() == roll);
}

TEST_CASE("the table takes one step when told, however often it is told") {
  EventLoop loop;
  Table table(loop, Game(setup_of("classic", "easy,easy")));
  loop.run();
  CHECK(table.game().opening().throws().empty());
  table.proceed();
  table.proceed();
  loop.run();
  CHECK(table.game().opening().throws().size() == 1);
}

TEST_CASE("the table waits for a person") {
  EventLoop loop;
  Table table(loop, Game(setup_of("classic", "easy,human")));
  run_table(loop, table);
  CHECK(table.game().need() == Need::roll);
  CHECK(table.submit(red, RollDie{}) == Refusal::not_their_turn);
}

TEST_CASE("an undo doesn't leave the other bots waiting for one that hangs") {
  const TempFolder folder;
  // It hangs the first time that it is started.
  const std::string command = "[ -e " + folder / "id" +
                              " ] && exit 7; read -r _; read -r _; echo $$ >" + folder / "id" +
                              "; sleep 6000";
  Setup setup = setup_of("kids", "human,easy", "red=3,9 yellow=3,9 turn=red");
  setup.seats[yellow].name = "mine";
  setup.dice = DiceMode::manual;
  EventLoop loop;
  Table table(loop, Game(setup), nullptr,
              std::make_shared<Roster>(std::vector<BotCommand>{{"mine", command}},
                                       BotOptions{std::chrono::hours(1)}));
  table.submit(red, RollDie{Roll{2}});
  table.submit(red, PickMove{3});
  table.submit(yellow, RollDie{Roll{2}});
  table.proceed();
  loop.post([&] {
    wait_for_process(folder / "id");
    CHECK_FALSE(table.submit(red, Undo{}));
  });
  loop.run();
  table.submit(yellow, RollDie{Roll{2}});
  CHECK_HAS(std::get<SeatChanged>(run_table(loop, table).front()).fault, "status 7");
}

TEST_CASE("a seed fixes the dice and the bots") {
  Setup setup = setup_of("classic", "random,random,medium");
  const auto first = events_of(setup);
  CHECK((events_of(setup) == first));
  ++setup.seed;
  CHECK((events_of(setup) != first));
}

TEST_CASE("roll number k is the same whoever plays") {
  for (const char* seats : {"random,easy", "medium,medium,random"}) {
    std::uint64_t index = 0;
    for (const Event& event : events_of(setup_of("kids", seats))) {
      if (const auto* rolled = std::get_if<Rolled>(&event))
        REQUIRE(rolled->roll.pips == Dice(1).roll(index++));
    }
    CHECK(index > 20);
  }
}

TEST_CASE("a table picks up any game where it stands, and goes on the same") {
  const Setup setup = setup_of("kids", "random,random");
  const auto whole = events_of(setup);
  Game game(setup);
  for (std::size_t i = 0; i < 30; ++i) game.apply(whole[i]);
  EventLoop loop;
  Table table(loop, game);
  CHECK((run_table(loop, table) == std::vector(whole.begin() + 30, whole.end())));
}

TEST_CASE("every game ends under random house rules, and its events rebuild it") {
  Random random(4);
  for (int i = 0; i < 40; ++i) {
    Setup setup = setup_of("classic", "random,easy,medium,random");
    setup.variant.rules = random_rules(random);
    setup.seed = random();
    INFO(describe(setup.variant.rules));
    Game copy(setup);
    for (const Event& event : events_of(setup)) feed(copy, event);
    CHECK(copy.phase() == Phase::over);
  }
}

TEST_CASE("rules that deadlock end in a draw") {
  const Setup setup =
      setup_of("mobile must_enter=yes on_protected=backfire entry_rolls=1,2,3,4,5,6", "easy,easy",
               "red=0,0,0,27 yellow=0,0,0,27 turn=red");
  Game game(setup);
  for (const Event& event : events_of(setup)) game.apply(event);
  CHECK(game.plays().size() == most_rolls);
}

TEST_CASE("after an undo the same rolls come back") {
  EventLoop loop;
  Table table(loop, Game(setup_of("kids", "human,random", "red=3,9 yellow=3,9 turn=red")));
  table.submit(red, RollDie{});
  table.submit(red, PickMove{3});
  const auto first = run_table(loop, table);
  REQUIRE_FALSE(first.empty());
  CHECK_FALSE(table.submit(red, Undo{}));
  table.submit(red, PickMove{3});
  CHECK((run_table(loop, table) == first));
}

TEST_CASE("a bot's answer to a position that was taken back is dropped") {
  EventLoop loop;
  Setup setup = setup_of("kids", "easy,easy", "red=3,9 yellow=3,9 turn=red");
  setup.dice = DiceMode::manual;
  Table table(loop, Game(setup));
  CHECK(table.submit(red, RollDie{}) == Refusal::wrong_dice);
  table.submit(red, RollDie{Roll{2}});
  table.proceed();
  // This runs after the bot was asked, and before its answer can.
  loop.post([&] {
    table.submit(red, Undo{});
    table.submit(red, RollDie{Roll{4}});
  });
  loop.run();
  CHECK(table.game().plays().empty());
}

TEST_CASE("each event is in the file before anyone hears of it") {
  const TempFolder folder;
  Journal journal = Journal::start(folder / "game", "header\n").value();
  EventLoop loop;
  Table table(loop, Game(setup_of("kids", "easy,easy")), &journal);
  table.listen([&](const Event& event) {
    REQUIRE(contents_of(folder / "game").ends_with(event_line(event) + "\n"));
    table.proceed();
  });
  table.proceed();
  loop.run();
  CHECK(table.game().phase() == Phase::over);
}

TEST_CASE(
    "a seat that changes hands is played by its new owner, and a bot's late answer is dropped") {
  EventLoop loop;
  Table table(loop, Game(setup_of("kids", "easy,human", "red=3,9 yellow=0,0 turn=red")));
  table.submit(red, RollDie{});
  table.proceed();
  CHECK_FALSE(table.submit({}, UseSeats{read_seats("human:Ada,easy", std::nullopt).value()}));
  loop.run();
  CHECK(table.game().need() == Need::move);
  table.submit(red, PickMove{3});
  run_table(loop, table);
  CHECK(table.game().actor() == red);
  CHECK(table.game().plays().back().colour() == yellow);
}

TEST_CASE("no colour joins or leaves a game, and no unknown bot takes a seat") {
  EventLoop loop;
  Table table(loop, Game(setup_of("kids", "human,easy")));
  CHECK(table.submit({}, UseSeats{read_seats("easy,easy,easy", std::nullopt).value()}) ==
        Refusal::seat_not_in_play);
  Seats seats = table.game().seats();
  seats[red] = {Seat::Kind::bot, "nobody"};
  CHECK(table.submit({}, UseSeats{seats}) == Refusal::no_such_bot);
  // Or else a screen would wait for ever for its event.
  CHECK(table.submit({}, UseSeats{table.game().seats()}) == Refusal::seat_unchanged);
  CHECK(table.game().seats() == table.game().setup().seats);
  CHECK(table.game().check(SeatChanged{red, {}}) == Refusal::seat_not_in_play);
}

}  // namespace
}  // namespace ludo::test
