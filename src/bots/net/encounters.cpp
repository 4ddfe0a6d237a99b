#include "bots/net/encounters.hpp"

#include <algorithm>

#include "bots/net/cover.hpp"
#include "bots/net/solo_race.hpp"
#include "rules/roll.hpp"
#include "rules/squares.hpp"

namespace ludo {
namespace {

constexpr int no_square = -1;

/// Where a face takes a lone pawn. Every place off the ring is the one past its end.
struct Stride {
  Progress to = yard;
  std::array<int, 2> squares = {no_square, no_square};  ///< on the ring: its landing, and a star's

  bool lands_on(int square) const { return squares[0] == square || squares[1] == square; }
};

using Strides = std::vector<std::array<Stride, die_faces>>;

Strides strides_of(const Rules& rules, Colour colour) {
  const Track track = track_of(rules.board);
  Rules lone = rules;
  lone.pawns_to_win = 2;
  const auto square_of = [&](Progress progress) {
    return track.on_ring(progress) ? track.ring_square(colour, progress) : no_square;
  };
  Strides strides(track.ring_end + 1);
  for (Progress from = yard; from <= track.ring_end; ++from) {
    for (int face = 0; face < die_faces; ++face) {
      const MoveList moves = legal_moves(lone, solo_position(from, track.last), {face + 1});
      Stride& stride = strides[from][face] = {from};
      if (moves.empty()) continue;
      stride = {std::min(moves[0].to, track.ring_end + 1),
                {square_of(moves[0].landing.at), square_of(moves[0].to)}};
    }
  }
  return strides;
}

int pawns_that_bar(const Rules& rules, Progress on_start) {
  for (const int pawns : {1, 2}) {
    if (clash_of(rules, yard, cover_of(rules, on_start, pawns == 2)) > Clash::caught) return pawns;
  }
  return max_pawns + 1;
}

/// The ticks that a pawn earns by a catch on that progress of its own.
int reward_for_catch(const Rules& rules, std::span<const int> stakes, Progress landing) {
  const Track track = track_of(rules.board);
  const int whole_ring = stakes[track.ring_end] - stakes[start_square];
  return (rules.capture_goes_home ? std::max(stakes.back() - stakes[landing], 0) : 0) +
         (rules.capture_bonus * std::max(whole_ring, 0) / track.ring_end) +
         (rules.roll_again_on.contains(Bonus::capture) ? ticks_in_turn : 0);
}

/// Adds up the twelve things that can happen next: either pawn rolls any face.
struct LossSum {
  int loss = 0;
  int gain = 0;
  int variance = 0;
  int ways = 0;

  void add(const Encounter& next) {
    loss += next.loss;
    gain += next.gain;
    variance += next.variance;
    ++ways;
  }
  void add_end(int lost = 0, int gained = 0) {
    loss += lost;
    gain += gained;
    variance += (lost + gained) * (lost + gained) / (ticks_in_turn * Encounter::variance_unit);
    ++ways;
  }
  std::uint16_t mean_of(int sum) const {
    return static_cast<std::uint16_t>(std::min((sum + (ways / 2)) / std::max(ways, 1), 0xFFFF));
  }
};

/// Works out one pair of places from the pairs that can follow it.
class EncounterFinder {
public:
  EncounterFinder(const Rules& rules, std::span<const int> stakes, Colour hunters,
                  const Encounters& later)
      : rules_(rules),
        stakes_(stakes),
        hunters_(hunters),
        later_(later),
        own_(strides_of(rules, Colour::red)),
        theirs_(strides_of(rules, hunters)) {}

  Encounter between(Progress pawn, Progress hunter) const {
    Encounter encounter;
    LossSum sum;
    for (int face = 0; face < die_faces; ++face) {
      const Stride& chase = theirs_[hunter][face];
      const Clash hit = clash_by(chase, hunter, Colour::red, pawn);
      if (hit == Clash::caught) sum.add_end(stakes_[pawn], later_.reward_at(pawn));
      if (hit == Clash::backfired) sum.add_end();
      if (hit == Clash::none && chase.to != hunter) sum.add(later_.of(pawn)[chase.to]);

      const Stride& run = own_[pawn][face];
      const Clash met = clash_by(run, pawn, hunters_, hunter);
      if (met == Clash::backfired) {
        encounter.backfires |= static_cast<std::uint16_t>(1U << face);
        sum.add_end(stakes_[pawn]);
      }
      if (met == Clash::caught) sum.add_end();
      if (met == Clash::none && run.to != pawn) sum.add(later_.of(run.to)[hunter]);
    }
    encounter.loss = sum.mean_of(sum.loss);
    encounter.gain = sum.mean_of(sum.gain);
    encounter.variance = sum.mean_of(sum.variance);
    return encounter;
  }

private:
  Clash clash_by(const Stride& stride, Progress from, Colour colour, Progress other) const {
    const bool meets = other != yard && stride.lands_on(track_.ring_square(colour, other));
    return meets ? clash_of(rules_, from, cover_of(rules_, other, false)) : Clash::none;
  }

  const Rules& rules_;
  Track track_ = track_of(rules_.board);
  std::span<const int> stakes_;
  Colour hunters_;
  const Encounters& later_;
  Strides own_;
  Strides theirs_;
};

}  // namespace

Encounters::Encounters(const Rules& rules, std::span<const int> stakes, int seats)
    : width_(track_of(rules.board).ring_end + 2),
      table_(width_ * width_),
      rewards_(width_),
      landings_(width_, start_square),
      hunters_start_(start_square + (seats * track_of(rules.board).quarter())),
      pawns_to_bar_(pawns_that_bar(rules, hunters_start_)) {
  const Track track = track_of(rules.board);
  const Colour hunters = colour_after(Colour::red, seats);
  const EncounterFinder finder(rules, stakes, hunters, *this);
  for (Progress pawn = track.ring_end; pawn >= yard; --pawn) {
    if (const auto there = as_progress_of(track, hunters, Colour::red, pawn)) {
      landings_[pawn] = squares_gone(*there);
      rewards_[pawn] = reward_for_catch(rules, stakes, landings_[pawn]);
    }
    for (Progress hunter = track.ring_end; hunter >= yard; --hunter)
      table_[(pawn * width_) + hunter] = finder.between(pawn, hunter);
  }
}

}  // namespace ludo
