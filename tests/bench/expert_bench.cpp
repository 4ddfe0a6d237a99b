// `expert` against `hard` with two players. Each result is also given less the luck of its
// rolls. That averages zero, so the mean is the same, and it is known many times as closely.
// Arguments: the seed, the number of games, and the rules, which are classic if left out.
#include <exception>
#include <string>

#include <fmt/format.h>

#include "base/parallel.hpp"
#include "bench/sample.hpp"
#include "coach/coach.hpp"
#include "support/bot_games.hpp"
#include "support/games.hpp"

namespace ludo::test {
namespace {

/// As Coach::weigh has it, but looking one roll further, which takes out more of it.
double red_luck(const Coach& coach, const Play& play) {
  if (play.roll == no_roll) return 0;
  const int dice = coach.rules().dice_count;
  const Replies replies = coach.evaluator_of(play.before).replies(play.before);
  double luck = 0;
  for (const Roll roll : all_rolls(dice)) {
    const Evaluation& reply = replies.to(roll);
    const double chance = reply.settled ? share_of(reply.chances[Colour::red])
                                        : coach.chances(reply.position)[Colour::red];
    luck += (roll == play.roll ? chance : 0) - (chance * ways_of(roll) / ways_to_fall(dice));
  }
  return luck;
}

void compare(Seed seed, std::size_t games, const std::string& rules) {
  Sample won{std::vector<double>(games)};
  Sample deserved = won;
  run_on_threads(count_cores(), games, [&](std::size_t number) {
    Setup setup = setup_of(rules, "expert,hard");
    setup.seed = Dice(seed).game_seed(number);
    setup.position = start_position(setup.variant.rules, usual_colours(2),
                                    number % 2 == 0 ? Colour::red : Colour::yellow);
    const Game game = bot_game(setup);
    const Coach coach(game.rules());
    won.values[number] = winners(game.rules(), game.position()).contains(Colour::red) ? 100 : 0;
    deserved.values[number] = won.values[number];
    for (const Play& play : game.plays()) deserved.values[number] -= 100 * red_luck(coach, play);
  });
  fmt::print("expert won {:.1f}% ± {:.1f} of {} games, and {:.1f}% ± {:.1f} without the luck\n",
             won.mean(), won.margin(), games, deserved.mean(), deserved.margin());
}

}  // namespace
}  // namespace ludo::test

int main(int argc, char** argv) {
  try {
    ludo::test::compare(argc > 1 ? std::stoull(argv[1]) : 2027,
                        argc > 2 ? std::stoul(argv[2]) : 800, argc > 3 ? argv[3] : "classic");
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
