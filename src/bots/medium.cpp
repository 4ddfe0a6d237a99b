// A yardstick, so its play never changes: the best move by a fixed list of priorities.
#include <algorithm>
#include <compare>

#include "bots/built_in.hpp"
#include "rules/squares.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

/// Compared member by member, so the first member matters most.
struct Merit {
  bool stays_out;
  int progress_captured;
  bool leaves_yard;
  bool flees;
  bool short_of_lane;
  Progress from;
  int step;

  friend auto operator<=>(const Merit&, const Merit&) = default;
};

Merit merit_of(const Rules& rules, const Position& position, const Move& move) {
  int captured = 0;
  // In half squares, so that a pawn behind its start counts for something, but for less than 1.
  for (const Capture& capture : captures(rules, position, move))
    captured += std::max(2 * capture.from, 1);
  return {.stays_out = !move.backfired(),
          .progress_captured = captured,
          .leaves_yard = move.from == yard,
          .flees = is_threatened(rules, position, *position.turn(), move.from),
          .short_of_lane = move.from <= track_of(rules.board).ring_end,
          .from = move.from,
          .step = move.step};
}

class MediumBot final : public Bot {
public:
  Move choose(const Choice& choice) override {
    return std::ranges::max(choice.moves, {}, [&](const Move& move) {
      return merit_of(choice.rules, choice.position, move);
    });
  }
};

}  // namespace

BotKind medium_bot() {
  return {"medium", N_("medium bot"), N_("catches, and runs from danger"), make_bot<MediumBot>};
}

}  // namespace ludo
