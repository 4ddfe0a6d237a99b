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
/// Who gained and who lost most by that play.
std::string tell_swing(const Reviewer& reviewer, std::size_t play);

std::string tell_nothing_to_review();
/// How to read the ratings.
std::string explain_skill();
std::string explain_luck();

}  // namespace ludo
