// What a review found, in words.
#pragma once

#include <string>

#include "coach/review.hpp"

namespace ludo {

/// "+12" for twelve points of winning chance.
std::string gain_text(double share);
std::string luck_word(LuckRating luck_rating);

/// A person's name, or a bot's colour and kind.
std::string reviewed_name(const PlayerReview& player);

/// "Round 23: Green rolls 4 and catches Ada!"
std::string tell_moment(const Game& game, std::size_t play);
/// Who gained and who lost most by that play, or for a mistake what the roll and the move each did.
/// Where the play's `hint` is on show, its figures are used: those of a later step can differ.
std::string tell_swing(const Reviewer& reviewer, std::size_t play, const Hint* hint = nullptr);
/// The largest change alone: "Green goes from 16% to 20%". For a mistake, what the move did.
std::string swing_in_brief(const Reviewer& reviewer, std::size_t play, const Hint& hint);

/// One line of the list of choices.
struct ChoiceWords {
  std::string moment;   ///< "round 12"
  std::string steps;    ///< "6"
  std::string move;     ///< "come out"
  std::string verdict;  ///< "best", or "-3.2 blunder"
  /// These two are empty if the move was about as good as the best.
  std::string figure = {};  ///< "-3.2"
  std::string better = {};  ///< "better: catch Green"
};

ChoiceWords choice_words(const Reviewer& reviewer, const RatedChoice& choice);

std::string tell_nothing_to_review();
/// How to read the ratings.
std::string explain_skill();
std::string explain_luck();

}  // namespace ludo
