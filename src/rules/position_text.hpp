#pragma once

#include <string_view>

#include <tl/expected.hpp>

#include "ludo/position.hpp"

namespace ludo {

/// parse_position, in a form that the public headers can't have without a second library.
tl::expected<Position, PositionError> position_in(const Rules& rules, std::string_view text);

}  // namespace ludo
