// `expert` against `hard` with two players. Each result is also given less the luck of its
// rolls. That averages zero, so the mean is the same, and it is known many times as closely.
// Arguments: the seed, the number of games, and the rules, which are classic if left out.
#include <string>

#include <fmt/format.h>

#include "base/parallel.hpp"
#include "bench/bench_main.hpp"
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

void run_all(const Arguments& arguments) {
  compare(arguments.number<Seed>(0, 2027), arguments.number(1, 800), arguments.text(2, "classic"));
}

}  // namespace
}  // namespace ludo::test

int main(int argc, char** argv) {
  return ludo::test::bench_main(argc, argv, ludo::test::run_all);
}
