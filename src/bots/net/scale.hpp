// How a net measures a pawn's way.
#pragma once

#include <algorithm>
#include <cstdint>

#include "bots/net/net_inputs.hpp"

namespace ludo {

/// A pawn's lead is its progress, less that of the middle of the path. Coming out and getting home
/// take many rolls, and count as this many squares. Every square of the lane is about as good.
inline constexpr int squares_to_come_out = 15;
inline constexpr int squares_to_get_home = 20;

/// The measures by which a board's squares are shared out among the rows.
struct Scale {
  int squares;
  int middle_of_path;
  int danger_stretch;

  constexpr int quarter() const { return squares / 4; }
  constexpr int largest_lead() const { return middle_of_path + squares_to_come_out; }
};

/// Board 40 has the measures of board 52.
constexpr Scale scale_of(const Track& track) {
  return track.squares == 68 ? Scale{68, 35, 8} : Scale{52, 28, 6};
}

/// What a capture would cost: the pawn's progress, and the wait to come out again.
constexpr std::int16_t worth_of(const Scale& scale, Progress pawn) {
  constexpr int wait = squares_to_come_out + 1;
  return static_cast<std::int16_t>((std::max(pawn, 0) + wait) *
                                   (NetInput::full / (scale.squares + wait)));
}

}  // namespace ludo
