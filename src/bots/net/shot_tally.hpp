// The inputs for two dice. A net can't tell how far the throws of several hunters overlap, so they
// are counted for it.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "bots/net/inputs.hpp"

namespace ludo {

class ShotTally {
public:
  /// One hunter's shots at the pawn at hand.
  void add(int hunters, Shots shots, int squares_to_go) {
    if (shots == 0) return;
    at_pawn_ |= shots;
    by_seat_[hunters] |= shots;
    leaps_[hunters] += std::popcount(shots) * squares_to_go;
  }

  /// To be called after one seat's hunters. `pairing` numbers the pawn's seat and theirs.
  NetInput* end_pawn(NetInput* out, int pairing, int worth) {
    if (at_pawn_ == 0) return out;
    const int count = std::popcount(std::exchange(at_pawn_, 0));
    return put(out, first_shot_row + pairing, worth * count / ways);
  }

  NetInput* end_all(NetInput* out, bool catches_go_home) const {
    constexpr int longest_leap = ways * track_of(Board::ring52).home;
    for (int seat = 0; seat < seat_count; ++seat) {
      if (by_seat_[seat] == 0) continue;
      out = put(out, first_hunt_row + seat, NetInput::full * std::popcount(by_seat_[seat]) / ways);
      if (catches_go_home) {
        out = put(out, first_leap_row + seat,
                  NetInput::full * std::min(leaps_[seat], longest_leap) / longest_leap);
      }
    }
    return out;
  }

private:
  static constexpr int ways = ways_to_fall(2);

  static NetInput* put(NetInput* out, int row, int strength) {
    *out = {static_cast<std::uint16_t>(row), static_cast<std::int16_t>(strength)};
    return out + 1;
  }

  Shots at_pawn_ = 0;
  std::array<Shots, seat_count> by_seat_ = {};
  std::array<int, seat_count> leaps_ = {};
};

}  // namespace ludo
