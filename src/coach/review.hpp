// What was skill in a game, and what was luck.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "coach/coach.hpp"
#include "game/stats/skill.hpp"

namespace ludo {

enum class LuckRating : std::uint8_t { very_unlucky, unlucky, even, lucky, very_lucky };

struct PlayerReview {
  Colour colour = {};
  Seat seat = {};  ///< whoever made most of the colour's rolls; only their choices count
  SkillTally skill = {};
  int hinted_choices = 0;
  double luck = 0;              ///< the chance that the colour's own rolls gained it
  double lost = 0;              ///< the chance that its moves gave away, with hints or without
  double luck_from_others = 0;  ///< the chance that the others' rolls gained it
  std::vector<std::size_t> worst_moves = {};  ///< indexes of plays, the worst first

  /// Rates the luck of the colour's own rolls.
  LuckRating luck_rating() const;
};

/// A play for which another move would have ended the hand otherwise.
struct RatedChoice {
  std::size_t play;
  Move best;
  double best_win;
  double win;  ///< after the move that was played
};

/// A review goes as far as the game was played, or else to the roll that won the game.
struct Review {
  bool rough = false;
  std::vector<WinChances> chances = {};   ///< before each play, and after the last
  std::vector<double> losses = {};        ///< what each play's choice gave away
  std::vector<RatedChoice> choices = {};  ///< every player's, in the order of the game
  std::vector<PlayerReview> players = {};
  std::vector<std::size_t> turning_points = {};  ///< indexes of plays, ascending

  std::size_t plays() const { return chances.size() - 1; }
  /// Null for a play that was no choice, or is yet to be rated.
  const RatedChoice* choice_at(std::size_t play) const;
  /// What a play did to a colour's chance, by its roll and its move.
  double swing(std::size_t play, Colour colour) const {
    return chances[play + 1][colour] - chances[play][colour];
  }
};

std::vector<const PlayerReview*> people_first(const Review& review);

/// Reviews a game a little at a time, so that its caller can show what there is, or give up.
/// The chances and the luck come first, and take little of the time. Then the choices are rated.
class Reviewer {
public:
  explicit Reviewer(Game game);

  const Game& game() const { return game_; }
  const Coach& coach() const { return coach_; }
  /// The plays to review, and the rolls that they are of.
  std::size_t total() const { return total_; }
  int total_rolls() const { return total_ > 0 ? game_.plays()[total_ - 1].rolls : 0; }
  bool has_chances() const { return review_.chances.size() > total_; }
  /// The plays whose choices have been rated.
  std::size_t rated() const { return review_.losses.size(); }
  bool is_done() const { return has_chances() && rated() == total_; }
  /// The review is whole once the reviewer is done.
  const Review& review() const { return review_; }

  /// A few hundredths of a second's work.
  void step();

private:
  void weigh_rolls();
  void rate_choices();
  void rate_play(const Play& play, const std::vector<Evaluation>& ends);
  void finish();

  Game game_;
  Coach coach_;
  std::size_t total_;
  Review review_;
};

}  // namespace ludo
