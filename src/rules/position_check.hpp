#pragma once

#include <optional>

#include "ludo/position.hpp"

namespace ludo {

/// The first way in which the parts of a position contradict each other or the rules.
/// Each part must be in range already.
std::optional<PositionError> find_fault(const Rules& rules, const Position& position);

}  // namespace ludo
