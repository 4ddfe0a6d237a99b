// A whole review as text.
#pragma once

#include <cstdint>
#include <string>

#include "coach/review.hpp"

namespace ludo {

/// How the chances over the game are given. Sentences are for a screen reader.
enum class ChartStyle : std::uint8_t { blocks, ascii, sentences };

/// The reviewer must be done.
std::string review_text(const Reviewer& reviewer, ChartStyle style);

}  // namespace ludo
