// What speaks for and against a move. Each reason is a fact of the position, and no guess at what
// the net saw in it.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "coach/hand_line.hpp"
#include "coach/risk.hpp"
#include "rules/squares.hpp"

namespace ludo {

/// A risk below this is not worth a word.
inline constexpr double notable_risk = 0.05;

/// Names a pawn by its place, before the move, among its colour's pawns between yard and home.
enum class OtherPawn : std::uint8_t { front, middle, back, beside_mover, in_yard };

/// For a pawn of the colour on turn; never `beside_mover`.
OtherPawn name_of_pawn(const Track& track, const Position& position, Progress pawn);

struct Reason {
  enum class Kind : std::uint8_t {
    wins,
    finishes,      ///< the colour's race is run, and the game goes on
    catches,       ///< `count` pawns of `colours`, which lose `squares` in all
    then_catches,  ///< `colours`, with a step that the move leaves or earns
    opens_lane,    ///< by the colour's first catch
    comes_home,    ///< `count` pawns
    earns_bonus,   ///< of `squares`
    comes_out,
    escapes,       ///< from `colours` and `risk`
    lessens_risk,  ///< from `earlier_risk` to `risk`
    saves_other,   ///< from `colours` and `risk`
    makes_blockade,
    makes_pair,
    reaches_safe_square,
    enters_lane,
    jumps,  ///< `squares`
    rolls_again,
    threatens,           ///< `colours`
    keeps_pair,          ///< which another move would break
    keeps_safe_square,   ///< which another move would leave
    stays_out_of_reach,  ///< where another move would run into it
    advances,            ///< to `squares` from home; given if nothing else is in favour
    hunts,               ///< in place of `advances`, while the colour has yet to catch
    moves_up_at_home,

    // The kinds from here on speak against the move.
    backfires,  ///< and loses `squares`
    bounces,    ///< to `squares` from home
    goes_round,
    misses_catch,  ///< of `colours`, which another move would make
    breaks_pair,
    runs_into_reach,
    stays_in_reach,
    misses_entry,
    leaves_other,  ///< at a `risk` that another move would lessen
    leaves_safe_square,
    risks_third_six,  ///< which is any double if `count` is 2
  };

  Kind kind;
  ColourSet colours = {};
  int count = 0;
  int squares = 0;
  double risk = 0;
  double earlier_risk = 0;
  OtherPawn other = {};  ///< the pawn that is saved or left

  bool is_drawback() const { return kind >= Kind::backfires; }
  /// Whether it is given only for want of anything better.
  bool is_stopgap() const { return kind >= Kind::keeps_pair && kind <= Kind::hunts; }
};

/// Never empty. Reasons in favour come before those against, each group with the weightiest first.
using Reasons = std::vector<Reason>;

/// Explains all the moves of one roll together, since some reasons compare the moves. What
/// is said of safety holds once `choose` has played the rest of the hand.
class Explainer {
public:
  Explainer(const Rules& rules, const Position& position, const MoveList& moves,
            const StepChooser& choose);

  /// A move is not praised for keeping what a `better` one keeps too.
  Reasons reasons_for(const Move& move, std::optional<Move> better = std::nullopt) const;
  double risk_after(const Move& move) const { return candidate_of(move).risk().chance; }
  const HandLine& line_of(const Move& move) const { return candidate_of(move).line; }
  const Risks& risks_after(const Move& move) const { return candidate_of(move).risks; }

private:
  struct Candidate {
    Move move;
    Outcome outcome;
    HandLine line;
    Risks risks;  ///< at the end of the line

    Risk risk() const { return risks.at(line.place()); }
  };

  const Candidate& candidate_of(const Move& move) const;
  Shelter shelter_left_by(const Move& move) const;
  bool breaks_pair(const Move& move) const;
  bool leaves_safe_square(const Candidate& candidate) const;
  bool runs_into_reach(const Candidate& candidate) const;
  bool could_lessen(Progress pawn, double risk) const;

  void add_gains(Reasons& reasons, const Candidate& candidate) const;
  void add_move_effects(Reasons& reasons, const Candidate& candidate) const;
  void add_later_effects(Reasons& reasons, const Candidate& candidate) const;
  void add_own_safety(Reasons& reasons, const Candidate& candidate) const;
  void add_safety_of_others(Reasons& reasons, const Candidate& candidate) const;
  void add_threats(Reasons& reasons, const Candidate& candidate) const;
  void add_what_is_missed(Reasons& reasons, const Candidate& candidate) const;
  void add_what_is_kept(Reasons& reasons, const Candidate& candidate,
                        std::optional<Move> better) const;

  Rules rules_;
  Track track_;
  Position position_;
  Colour mover_;
  Risks risks_;  ///< if nothing moved
  std::vector<Candidate> candidates_;
};

}  // namespace ludo
