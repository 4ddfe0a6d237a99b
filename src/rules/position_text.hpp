#pragma once

#include <array>
#include <string_view>

#include <tl/expected.hpp>

#include "ludo/position.hpp"

namespace ludo {

/// The keys of a position besides the colours, in the order in which they are printed.
inline constexpr std::array<std::string_view, 10> position_keys{
    "turn", "sixes", "tries", "steps", "again", "last", "parted", "later", "caught", "done"};

/// parse_position with a tl::expected result, which in a public header would need a second library.
tl::expected<Position, PositionError> position_in(const Rules& rules, std::string_view text);

}  // namespace ludo
