// A player's dice as a chart, and whether they look fair, in plain words.
#pragma once

#include <string>
#include <vector>

#include "game/stats/dice_tally.hpp"

namespace ludo {

/// "Ada: 312 rolls"
std::string dice_heading(const std::string& name, const DiceTally& tally);

/// A bar and a count for each face, in lines of at most `columns`.
std::vector<std::string> dice_chart(const DiceTally& tally, int faces_per_line, int columns,
                                    bool ascii);

/// The heading, the counts and the judgement of them, for a screen reader.
std::string dice_sentences(const std::string& name, const DiceTally& tally);

std::string judge_counts(const DiceTally& tally);
/// The run without a six that is going on now.
std::string judge_last_drought(const DiceTally& tally);
std::string judge_longest_drought(const DiceTally& tally);

/// Rounded, but never to 0% or 100% unless it is exactly that.
std::string percent_text(double share);
/// Like percent_text(), but in four columns at the most: "<1%".
std::string short_percent(double share);

}  // namespace ludo
