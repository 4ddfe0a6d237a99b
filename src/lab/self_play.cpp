// The estimate is a TD(λ) return with the luck taken out: the mean over all rolls, plus part
// of the error found in the position that did follow. It has so little noise that a net needs far
// fewer games than with the plain return.
#include "lab/self_play.hpp"

#include "rules/standing.hpp"

namespace ludo {
namespace {

/// Moves that the net dislikes must be seen too, or it would never learn that it was wrong.
constexpr int explore_once_in = 12;
/// In rolls. It bounds a round under rules that deadlock. Samples need no result, so none are lost.
constexpr std::uint64_t longest_game = 2500;

PerColour<float> as_shares(const Chances& chances) {
  PerColour<float> shares;
  for (const Colour colour : all_colours)
    shares[colour] = static_cast<float>(chances[colour]) / probability_one;
  return shares;
}

/// Two players mostly sit opposite, and sometimes side by side.
Position first_position(const Rules& rules, int players, const Dice& dice) {
  const bool side_by_side = players == 2 && dice.lot(8) == 0;
  const ColourSet seated =
      side_by_side ? ColourSet{Colour::red, Colour::green} : usual_colours(players);
  return start_position(rules, seated, clockwise(seated)[dice.seat_seed(0) % players]);
}

}  // namespace

std::vector<TrainingSample> play_itself(const Evaluator& evaluator, int players, Seed seed,
                                        SelfPlayOptions options) {
  DiceStream dice_stream{Dice(seed)};
  const Position start = first_position(evaluator.rules(), players, Dice(seed));
  Evaluation now{start, evaluator.chances(start)};
  std::vector<TrainingSample> samples;
  std::vector<PerColour<float>> predictions;
  while (!now.settled && samples.size() < longest_game) {
    const Position position = now.position;
    const Roll roll = next_roll(evaluator.rules().dice_count, dice_stream);
    const std::uint64_t bits = dice_stream.bot_seed(samples.size());
    const auto replies = evaluator.replies(position, double_to_try(evaluator.rules(), roll, bits));
    samples.push_back({&evaluator, position, as_shares(replies.mean())});
    predictions.push_back(as_shares(now.chances));

    now = replies.to(roll);
    if (!options.explores || bits % explore_once_in != 0) continue;
    const MoveList moves = legal_moves(evaluator.rules(), position, roll);
    if (moves.size() > 1) now = evaluator.after(position, moves[(bits >> 32) % moves.size()]);
  }

  PerColour<float> error;
  for (std::size_t i = samples.size(); i-- > 0;) {
    for (const Colour colour : all_colours) {
      samples[i].chances[colour] += options.lambda * error[colour];
      error[colour] = samples[i].chances[colour] - predictions[i][colour];
    }
  }
  return samples;
}

}  // namespace ludo
