// Hints and reviews for other programs, each as one line. docs/commands.md gives the formats.
#pragma once

#include <string>

#include "coach/review.hpp"
#include "coach/why.hpp"

namespace ludo {

std::string hint_json(const Hint& hint, bool rough, const Names& names);

/// The reviewer must be done.
std::string review_json(const Reviewer& reviewer, const Names& names);

}  // namespace ludo
