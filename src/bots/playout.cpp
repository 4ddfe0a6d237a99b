#include "bots/playout.hpp"

#include "rules/move_finder.hpp"
#include "rules/standing.hpp"
#include "rules/turn.hpp"

namespace ludo {
namespace {

struct Playout {
  const PerColour<Bot*>& bots;
  const Dice& dice;
  const PlayWatcher& watch;
  const std::atomic<bool>& stop;

  /// The game is played in the bots' view of it, so that nothing is copied for a choice.
  template <typename Squares>
  std::size_t run(Choice& choice) const {
    const Rules& rules = choice.rules;
    Position& position = choice.position;
    const BoardMasks<Squares> masks(rules);
    Occupancy<Squares> occupancy(rules.board, position);
    DiceStream dice_stream(dice);
    bool goes_on = true;
    for (std::uint64_t plays = 0; goes_on && position.turn(); ++plays) {
      const Colour mover = *position.turn();
      const bool rolls = position.steps().empty();
      if (rolls && dice_stream.rolls() == most_rolls) break;
      const Roll roll = rolls ? Roll{dice_stream.roll()} : no_roll;
      MoveFinder(rules, masks, occupancy, position).list_moves(roll, choice.moves);
      const auto play = [&](const Move& move) {
        if (watch) [[unlikely]]
          goes_on = watch(mover, roll, &move);
        play_move(rules, position, move);
        occupancy.follow(position, mover, move);
      };
      if (choice.moves.empty()) {
        if (watch) [[unlikely]]
          goes_on = watch(mover, roll, nullptr);
        play_pass(rules, position, roll);
        if (rules.third_six > ThirdSix::play) occupancy.recount(position, mover);
      } else if (choice.moves.size() == 1) {
        play(choice.moves.front());
      } else if (stop.load(std::memory_order_relaxed)) {
        break;
      } else {
        choice.roll = roll;
        choice.seed = dice_stream.bot_seed(plays);
        play(bots[mover]->choose(choice));
      }
    }
    return dice_stream.rolls();
  }

  /// One piece of code, which has the registers to itself. The loop for wide sets of squares would
  /// take a minute to compile so.
  [[gnu::noinline, gnu::flatten]] std::size_t run(Choice& choice, FewSquares /*type*/) const {
    return run<FewSquares>(choice);
  }
  std::size_t run(Choice& choice, const ManySquares& /*type*/) const {
    return run<ManySquares>(choice);
  }
};

}  // namespace

PlayoutResult play_out(const Rules& rules, const Position& start, const PerColour<Bot*>& bots,
                       const Dice& dice, const PlayWatcher& watch, const std::atomic<bool>& stop) {
  Choice choice;
  choice.rules = rules;
  choice.position = start;
  const Playout playout{bots, dice, watch, stop};
  const std::size_t rolls =
      with_squares_for(rules, [&](const auto& squares) { return playout.run(choice, squares); });
  return {choice.position, rolls};
}

}  // namespace ludo
