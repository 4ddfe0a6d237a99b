#pragma once

#include <string_view>

#include <tl/expected.hpp>

#include "ludo/position.hpp"

namespace ludo {

/// parse_position with a tl::expected result, which in a public header would need a second library.
tl::expected<Position, PositionError> position_in(const Rules& rules, std::string_view text);

}  // namespace ludo
