// Where a move's reasons and its edges would say one thing twice. `moved` is where its pawn came
// from. The two directions differ: "brings a pawn home" tells a gain of squares, but not the
// reverse.
#pragma once

#include "coach/edges.hpp"
#include "coach/reasons.hpp"

namespace ludo {

/// Whether one of the reasons makes the edge needless.
bool is_told_by(const Edge& edge, const Reasons& reasons, Progress moved);
/// Whether the edge makes the reason needless.
bool is_told_by(const Reason& reason, const Edge& edge, Progress moved);

}  // namespace ludo
