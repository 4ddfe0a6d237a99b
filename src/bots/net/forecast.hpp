// The inputs that an all-round net gets from the rules themselves. It can't learn what every mix of
// stars, bonuses and entry rolls is worth, but it can learn what a lead of three turns is.
#pragma once

#include <array>
#include <vector>

#include "bots/net/encounters.hpp"
#include "bots/net/net_inputs.hpp"
#include "bots/net/solo_race.hpp"

namespace ludo {

/// The tables of one set of rules. They take about a millisecond to fill.
struct Forecast {
  explicit Forecast(const Rules& its_rules);

  /// An input's strength, which is full for a pawn's whole way home.
  int share_of_way(int ticks) const;
  /// A colour is hungry while it needs a first catch. Its pawns may have to go round again, and so
  /// are sure of little that they have gained.
  Progress sure_of(Progress pawn, bool is_hungry) const {
    return is_hungry ? std::min(pawn, track.quarter()) : pawn;
  }

  Rules rules;
  Track track;
  int spare_pawns;
  SoloRace solo;
  std::vector<int> stakes;  ///< by progress: the ticks that a pawn has gained since the yard
  std::vector<Encounters> encounters;  ///< by how many seats on the hunter sits, from 1
  std::vector<NetInput> rule_inputs;
  std::int64_t share_of_tick = 0;  ///< with 16 bits after the point
};

/// A pawn on the ring, as one opponent sees it. Seats count from the colour on turn.
struct Prey {
  int seat;
  int rank;   ///< among its colour's pawns, from the rear
  int seats;  ///< how far on from it the hunters sit
};

/// How a catch would leave the hunters' race against their prey's colour, in strengths.
struct Upshot {
  int odds = 0;  ///< 0 for an even race
  int gain = 0;  ///< over the odds before
};

/// What a forecast makes of one position.
class Outlook {
public:
  Outlook(const Forecast& forecast, const Position& position);

  NetInput* add_inputs(NetInput* out) const;

  /// The strength of a threat to that pawn.
  int worth_of_catch(Prey prey) const {
    const Runner& runner = runners_[prey.seat];
    const int reward = forecast_.encounters[prey.seats - 1].reward_at(runner.on_ring[prey.rank]);
    return runner.weight_of(runner.stakes[prey.rank] + reward +
                            runners_[(prey.seat + prey.seats) % seat_count].hunger);
  }
  /// `hunter` is the progress of the pawn that would catch.
  Upshot upshot_of_catch(Prey prey, Progress hunter) const;

private:
  using Pawns = std::array<Progress, max_pawns>;  ///< from the rear

  struct Runner {
    Pawns pawns = {};                              ///< with `behind_start` on the start square
    std::array<Progress, max_pawns> on_ring = {};  ///< each place off the ring as the one past it
    std::array<int, max_pawns> stakes = {};        ///< the ticks that its catch would cost
    bool in_view = false;
    bool is_barred = false;  ///< an opponent holds its start square
    int hunger = 0;          ///< the ticks that a first catch would save
    RaceTime alone = {};
    RaceTime hunted = {};  ///< with what catches are likely to cost and earn
    std::array<int, opponent_count> losses = {};
    int backfires = 0;
    const Runner* rival = nullptr;
    int spread = 1;  ///< the standard deviation of its lead over the rival, in ticks

    /// Ticks weigh more the less luck is left, which makes rules and stages of a game alike.
    int weight_of(int ticks) const {
      return static_cast<int>(std::int64_t{NetInput::full} * ticks / (ticks + spread));
    }
  };

  Pawns moved(Pawns pawns, int rank, Progress to) const;
  RaceTime time_of(const Pawns& pawns, bool is_hungry) const;
  RaceTime time_with_bonus(const Pawns& pawns) const;
  void seat_runner(Runner& runner, const Position& position, Colour colour) const;
  void meet(int seat, int seats);
  void find_rival(int seat);
  NetInput* add_seat(NetInput* out, int seat) const;

  const Forecast& forecast_;
  std::array<Runner, seat_count> runners_;
};

}  // namespace ludo
