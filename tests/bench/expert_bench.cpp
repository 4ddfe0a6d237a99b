// `expert` against `hard` in two-player classic. Each result is also given less the luck of its
// rolls. That averages zero, so the mean is the same, and it is known many times as closely.
// Arguments: the seed, and the number of games.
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
  double luck = 0;
  for (int pips = 1;
       const Evaluation& reply : coach.evaluator_of(play.before).replies(play.before)) {
    const double chance = reply.settled ? share_of(reply.chances[Colour::red])
                                        : coach.chances(reply.position)[Colour::red];
    luck += (pips++ == play.roll.pips ? chance : 0) - (chance / die_faces);
  }
  return luck;
}

void compare(Seed seed, std::size_t games) {
  Sample won{std::vector<double>(games)};
  Sample deserved = won;
  run_on_threads(count_cores(), games, [&](std::size_t number) {
    Setup setup = setup_of("classic", "expert,hard");
    setup.seed = Dice(seed).game_seed(number);
    setup.position =
        start_position(Rules{}, usual_colours(2), number % 2 == 0 ? Colour::red : Colour::yellow);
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
                        argc > 2 ? std::stoul(argv[2]) : 800);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
