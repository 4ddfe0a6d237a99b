// Which differences between a hint's moves are told.
#pragma once

#include "coach/coach.hpp"

namespace ludo {

/// Fills in `edges` and `lacks` for the moves of the hint, which are those of the explainer.
void add_edges(Hint& hint, const Evaluator& evaluator, const Position& position,
               const Explainer& explainer);

}  // namespace ludo
