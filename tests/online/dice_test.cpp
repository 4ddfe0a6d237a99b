#include "online/fair_dice.hpp"

#include "online/secrets.hpp"
#include "support/check.hpp"
#include "support/games.hpp"

namespace ludo::test {
namespace {

DiceProof known_proof() {
  const std::string secret(secret_digits, '5');
  return {hash_of(secret),
          {{std::string(secret_digits, 'a'), "", std::string(secret_digits, 'b'), ""}},
          secret};
}

std::vector<Event> events_under(const Setup& setup, const DiceProof& proof) {
  EventLoop loop;
  Table table(loop, Game(setup), nullptr, std::make_shared<Roster>(),
              fair_dice(proof.secret, proof.contributions));
  table.listen([&](const Event&) { table.proceed(); });
  table.proceed();
  loop.run();
  return {table.game().history().begin(), table.game().history().end()};
}

// The values are from Python's hashlib, by the formula in the manual.
TEST_CASE("the dice follow the documented formula") {
  const auto events = events_under(setup_of("italian", "easy,easy,easy"), known_proof());
  CHECK(events.front() == Event(Began{Colour::yellow}));
  std::vector<int> rolls;
  for (const Event& event : events) {
    if (const auto* rolled = std::get_if<Rolled>(&event); rolled != nullptr && rolls.size() < 8)
      rolls.push_back(rolled->roll.pips);
  }
  CHECK(rolls == std::vector{1, 1, 1, 6, 5, 6, 2, 5});
  CHECK(events_under(setup_of("kids", "easy,easy"), known_proof())[1] ==
        Event(OpeningRolled{Colour::yellow, Roll{6}}));
}

TEST_CASE("a proof fits its own game alone, and every contribution counts") {
  const Setup setup = setup_of("kids", "easy,medium");
  const auto events = events_under(setup, known_proof());
  const auto is_roll = [](const Event& event) {
    return std::holds_alternative<Rolled>(event) || std::holds_alternative<OpeningRolled>(event);
  };
  CHECK(check_dice(known_proof(), setup, events).value() == std::ranges::count_if(events, is_roll));
  for (const Colour colour : {Colour::red, Colour::yellow}) {
    DiceProof other = known_proof();
    other.contributions[colour].back() = '0';
    CHECK_HAS(check_dice(other, setup, events).error().message, "should have been");
  }
}

TEST_CASE("a wrong lot is found, and so is a wrong roll that was undone") {
  const Setup setup = setup_of("italian", "human,easy,easy");
  CHECK_HAS(
      check_dice(known_proof(), setup, std::vector<Event>{Began{Colour::red}}).error().message,
      "the lot");
  const std::vector<Event> events{Began{Colour::yellow}, Rolled{Colour::yellow, Roll{2}}, Undone{1},
                                  Rolled{Colour::yellow, Roll{1}}};
  CHECK(check_dice(known_proof(), setup, events).error().message ==
        "roll 1 was a 2, and should have been a 1");
}

}  // namespace
}  // namespace ludo::test
