// A net can't tell how far the throws of several hunters overlap, so they are counted for it.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "bots/net/net_inputs.hpp"
#include "rules/shots.hpp"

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
    return add_input(out, first_shot_row + pairing, true, worth * count / ways);
  }

  NetInput* end_all(NetInput* out, bool catches_go_home) const {
    constexpr int longest_leap = ways * track_of(Board::ring52).home;
    for (int seat = 0; seat < seat_count; ++seat) {
      if (by_seat_[seat] == 0) continue;
      out = add_input(out, first_hunt_row + seat, true,
                      NetInput::full * std::popcount(by_seat_[seat]) / ways);
      if (catches_go_home) {
        out = add_input(out, first_leap_row + seat, true,
                        NetInput::full * std::min(leaps_[seat], longest_leap) / longest_leap);
      }
    }
    return out;
  }

private:
  static constexpr int ways = ways_to_fall(2);

  Shots at_pawn_ = 0;
  std::array<Shots, seat_count> by_seat_ = {};
  std::array<int, seat_count> leaps_ = {};
};

/// For the nets that have no rows for shots.
struct NoShotTally {
  static void add(int /*hunters*/, Shots /*shots*/, int /*squares_to_go*/) {}
  static NetInput* end_pawn(NetInput* out, int /*pairing*/, int /*worth*/) { return out; }
  static NetInput* end_all(NetInput* out, bool /*catches_go_home*/) { return out; }
};

}  // namespace ludo
