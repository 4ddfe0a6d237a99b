// Option values that can't go together.
#pragma once

#include <cstdint>
#include <optional>

#include "rules/options.hpp"

namespace ludo {

/// The value of `option` is not possible with that of `other`.
struct Conflict {
  enum class Cause : std::uint8_t {
    more_than_pawns,
    beyond_quarter,
    needs_board_52,
    needs_board_68,
    needs_a_lane,
    needs_no_stars,
    needs_one_die,
    needs_forfeit,
    needs_six_again,
    too_many_on_start,
  };

  Cause cause;
  const Option* option;
  const Option* other;
};

std::optional<Conflict> find_conflict(const Rules& rules);

}  // namespace ludo
