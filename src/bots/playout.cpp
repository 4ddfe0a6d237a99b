#include "bots/playout.hpp"

#include "rules/move_finder.hpp"
#include "rules/standing.hpp"
#include "rules/turn.hpp"

namespace ludo {
namespace {

template <typename Squares>
void play_fastest(const Rules& rules, Position& position, const Move& move) {
  if (is_wide<Squares> && !is_plain(rules)) {
    play_move(rules, position, move);
  } else {
    play_move<false>(rules, position, move);
  }
}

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
    const int dice_count = is_wide<Squares> ? rules.dice_count : 1;
    const bool is_watched = watch != nullptr;
    bool goes_on = true;
    for (std::uint64_t plays = 0; goes_on && position.turn(); ++plays) {
      const Colour mover = *position.turn();
      const bool rolls = !is_wide<Squares> || position.steps().empty();
      if (rolls && dice_stream.rolls() == most_rolls * dice_count) break;
      const Roll roll = rolls ? next_roll(dice_count, dice_stream) : no_roll;
      MoveFinder(rules, masks, occupancy, position).list_moves(roll, choice.moves);
      const auto play = [&](const Move& move) {
        if (is_watched) [[unlikely]]
          goes_on = watch(mover, roll, &move);
        play_fastest<Squares>(rules, position, move);
        occupancy.follow(position, mover, move);
      };
      if (choice.moves.empty()) {
        if (is_watched) [[unlikely]]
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
    return dice_stream.rolls() / dice_count;
  }
};

}  // namespace

PlayoutResult play_out(const Rules& rules, const Position& start, const PerColour<Bot*>& bots,
                       const Dice& dice, const PlayWatcher& watch, const std::atomic<bool>& stop) {
  Choice choice;
  choice.rules = rules;
  choice.position = start;
  const Playout playout{bots, dice, watch, stop};
  const std::size_t rolls = with_squares_for(
      rules, [&]<typename Squares>(const Squares&) { return playout.run<Squares>(choice); });
  return {choice.position, rolls};
}

}  // namespace ludo
