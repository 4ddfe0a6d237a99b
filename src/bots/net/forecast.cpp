#include "bots/net/forecast.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "rules/squares.hpp"
#include "rules/standing.hpp"

namespace ludo {
namespace {

/// IEEE 754 fixes a square root to the last bit, so this too is the same on every machine.
int root_of(std::int64_t number) {
  return static_cast<int>(std::sqrt(static_cast<double>(number)));
}

/// A scale has a row for each of its marks, and a value in between is shared by the two nearest.
constexpr int between_marks = 256;

NetInput* add_on_scale(NetInput* out, int first_row, int marks, int value) {
  value = std::clamp(value, 0, ((marks - 1) * between_marks) - 1);
  const int upper = (value % between_marks) * (NetInput::full / between_marks);
  out = add_input(out, first_row + (value / between_marks), true, NetInput::full - upper);
  return add_input(out, first_row + (value / between_marks) + 1, true, upper);
}

/// Of one's lead over the other, in ticks squared.
std::int64_t variance_between(RaceTime own, RaceTime rival) {
  return std::int64_t{own.variance + rival.variance + (ticks_in_turn / 4)} * ticks_in_turn;
}

int spread_between(RaceTime own, RaceTime rival) {
  return root_of(variance_between(own, rival));
}

/// The chance to finish first less the rival's, as a strength. The curve is close to a normal one.
int odds_between(RaceTime own, RaceTime rival) {
  const std::int64_t lead = rival.mean - own.mean;
  return static_cast<int>(NetInput::full * lead /
                          root_of((lead * lead) + (3 * variance_between(own, rival))));
}

/// A pawn that need not get home counts this many times less.
constexpr int spare_discount = 4;

}  // namespace

Forecast::Forecast(const Rules& its_rules)
    : rules(its_rules),
      track(track_of(rules.board)),
      spare_pawns(spare_pawns_of(rules)),
      solo(solo_rules(rules)) {
  for (Progress pawn = yard; pawn <= track.last; ++pawn)
    stakes.push_back(std::max(solo.time_of(yard, yard).mean - solo.time_of(yard, pawn).mean, 0));
  share_of_tick = (std::int64_t{NetInput::full} << 16) / stakes.back();
  for (int seats = 1; seats <= opponent_count; ++seats)
    encounters.emplace_back(solo_rules(rules), stakes, seats);

  constexpr int longest_way = 32 * ticks_in_turn;
  const std::array measures{
      share_of_way(8 * encounters[1].of(yard)[yard].loss),
      share_of_way(2 * stakes[start_square]),
      as_strength(std::int64_t{stakes.back()} * NetInput::full / longest_way),
      rules.pawns <= 2 ? int{NetInput::full} : 0,
      rules.pawns == max_pawns ? int{NetInput::full} : 0,
      rules.entry_tries > 3 ? int{NetInput::full} : 0,
      encounters[1].pawns_to_bar() == 1 ? int{NetInput::full} : 0,
  };
  static_assert(measures.size() == rule_measures);
  for (std::uint16_t row = first_measure_row; const int measure : measures) {
    if (measure != 0) rule_inputs.push_back({row, static_cast<std::int16_t>(measure)});
    ++row;
  }
}

int Forecast::share_of_way(int ticks) const {
  return as_strength((ticks * share_of_tick) >> 16);
}

Outlook::Outlook(const Forecast& forecast, const Position& position) : forecast_(forecast) {
  const ColourSet colours = in_view(forecast.rules, position);
  for (int seat = 0; seat < seat_count; ++seat) {
    const Colour colour = colour_after(*position.turn(), seat);
    if (colours.contains(colour)) seat_runner(runners_[seat], position, colour);
  }
  for (int seat = 0; seat < seat_count; ++seat) {
    for (int seats = 1; seats <= opponent_count; seats += forecast.rules.teams ? 2 : 1) {
      if (runners_[seat].in_view && runners_[(seat + seats) % seat_count].in_view)
        meet(seat, seats);
    }
  }
  for (int seat = 0; seat < seat_count; ++seat) {
    if (runners_[seat].in_view) find_rival(seat);
  }
}

Outlook::Pawns Outlook::moved(Pawns pawns, int rank, Progress to) const {
  for (; rank > 0 && pawns[rank - 1] > to; --rank) pawns[rank] = pawns[rank - 1];
  for (; rank + 1 < forecast_.rules.pawns && pawns[rank + 1] < to; ++rank)
    pawns[rank] = pawns[rank + 1];
  pawns[rank] = to;
  return pawns;
}

// The last two pawns that must get home decide how the race ends, and the others add their way.
RaceTime Outlook::time_of(const Pawns& pawns, bool is_hungry) const {
  const auto place = [&](int rank) { return forecast_.sure_of(pawns[rank], is_hungry); };
  const int count = forecast_.rules.pawns;
  const int second = std::min(forecast_.spare_pawns + 1, count - 1);
  const auto [rear, front] = std::minmax({second > 0 ? place(second - 1) : yard, place(second)});
  RaceTime time = forecast_.solo.time_of(rear, front);
  for (int i = second + 1; i < count; ++i) {
    const int ticks = std::max(forecast_.stakes.back() - forecast_.stakes[place(i)], 0);
    time.mean += ticks;
    time.variance += ticks / 2;
  }
  const int wait = is_hungry ? forecast_.stakes.back() / 2 : 0;
  return {time.mean + wait, time.variance + (wait * wait / ticks_in_turn)};
}

RaceTime Outlook::time_with_bonus(const Pawns& pawns) const {
  RaceTime best = time_of(pawns, false);
  for (int i = 0; i < forecast_.rules.pawns && forecast_.rules.capture_bonus > 0; ++i) {
    const Progress to = pawns[i] + forecast_.rules.capture_bonus;
    if (pawns[i] != yard && to <= forecast_.track.last)
      best = std::ranges::min(best, time_of(moved(pawns, i, to), false), {}, &RaceTime::mean);
  }
  return best;
}

Upshot Outlook::upshot_of_catch(Prey prey, Progress hunter) const {
  const Runner& runner = runners_[prey.seat];
  const Runner& hunters = runners_[(prey.seat + prey.seats) % seat_count];
  const auto rank = std::ranges::find(hunters.pawns, squares_gone(hunter)) - hunters.pawns.begin();
  const Progress to =
      forecast_.rules.capture_goes_home
          ? forecast_.track.last
          : forecast_.encounters[prey.seats - 1].landing_at(runner.on_ring[prey.rank]);
  RaceTime own = time_with_bonus(moved(hunters.pawns, static_cast<int>(rank), to));
  int odds = NetInput::full;
  if (own.mean > 0) {
    if (!forecast_.rules.roll_again_on.contains(Bonus::capture)) own.mean += ticks_in_turn;
    odds = odds_between(own, time_of(moved(runner.pawns, prey.rank, yard), runner.hunger > 0));
  }
  return {odds, odds - odds_between(hunters.alone, runner.alone)};
}

void Outlook::seat_runner(Runner& runner, const Position& position, Colour colour) const {
  const bool is_hungry = goes_round_again(forecast_.rules, position, colour);
  for (int i = 0; i < forecast_.rules.pawns; ++i) {
    runner.pawns[i] = squares_gone(PositionEditor::places(position, colour)[i]);
    runner.on_ring[i] = std::min(runner.pawns[i], forecast_.track.ring_end + 1);
    const int stake = forecast_.stakes[forecast_.sure_of(runner.pawns[i], is_hungry)];
    runner.stakes[i] = i < forecast_.spare_pawns && !is_hungry ? stake / spare_discount : stake;
  }
  runner.in_view = true;
  runner.hunted = runner.alone = time_of(runner.pawns, is_hungry);
  if (is_hungry) runner.hunger = std::max(runner.alone.mean - time_of(runner.pawns, false).mean, 1);
}

void Outlook::meet(int seat, int seats) {
  Runner& prey = runners_[seat];
  Runner& hunters = runners_[(seat + seats) % seat_count];
  const int count = forecast_.rules.pawns;
  const Encounters& between = forecast_.encounters[seats - 1];
  if (std::ranges::count(prey.on_ring, between.hunters_start()) >= between.pawns_to_bar())
    hunters.is_barred = true;
  for (int i = 0; i < count && prey.on_ring[i] <= forecast_.track.ring_end; ++i) {
    const Encounter* encounters = between.of(prey.on_ring[i]);
    int loss = 0;
    int gain = 0;
    int variance = 0;
    unsigned backfires = 0;
    for (int j = 0; j < count; ++j) {
      const Encounter& encounter = encounters[hunters.on_ring[j]];
      loss += encounter.loss;
      gain += encounter.gain;
      variance += encounter.variance * Encounter::variance_unit;
      backfires |= encounter.backfires;
    }
    if (i < forecast_.spare_pawns) {
      loss /= spare_discount;
      variance /= spare_discount;
    }
    prey.losses[seats - 1] += loss + gain;
    prey.hunted.mean += loss;
    prey.hunted.variance += variance;
    hunters.hunted.mean -= gain;
    if (backfires != 0) prey.backfires += std::popcount(backfires) * prey.stakes[i];
  }
}

// A side is as fast as its slower colour, and otherwise the fastest opponent is the one to beat.
void Outlook::find_rival(int seat) {
  Runner& runner = runners_[seat];
  const bool teams = forecast_.rules.teams;
  for (int seats = 1; seats <= opponent_count; seats += teams ? 2 : 1) {
    const Runner& other = runners_[(seat + seats) % seat_count];
    if (other.in_view &&
        (runner.rival == nullptr || (other.hunted.mean < runner.rival->hunted.mean) != teams))
      runner.rival = &other;
  }
  runner.spread = spread_between(runner.hunted, runner.rival->hunted);
}

NetInput* Outlook::add_seat(NetInput* out, int seat) const {
  const int first = first_forecast_row + (seat * forecast_row::count);
  const Runner& runner = runners_[seat];
  const Runner& rival = *runner.rival;
  const int count = forecast_.rules.pawns;
  int racing = 0;
  for (int i = 0; i < count; ++i) {
    const int row = forecast_row::stake + (runner.hunger > 0 ? max_pawns : 0) + count - 1 - i;
    out = add_input(out, first + row, runner.pawns[i] != yard,
                    forecast_.share_of_way(forecast_.stakes[runner.pawns[i]]));
    racing += static_cast<int>(forecast_.track.on_ring(runner.pawns[i]));
  }
  for (int i = 0; i < opponent_count; ++i) {
    if (runner.losses[i] > 0)
      out = add_input(out, first + forecast_row::loss + i, true,
                      runner.weight_of(2 * runner.losses[i]));
  }
  if (runner.backfires > 0) {
    out = add_input(out, first + forecast_row::backfire + (racing > 1 ? 1 : 0), true,
                    runner.weight_of(runner.backfires));
  }
  if (runner.is_barred && runner.pawns[0] == yard) {
    const auto waiting =
        static_cast<int>(std::count(runner.pawns.begin(), runner.pawns.begin() + count, yard));
    out = add_input(out, first + forecast_row::barred, true, NetInput::full * waiting / count);
    out = add_input(out, first + forecast_row::barred + 1, racing == 0);
  }
  if (forecast_.rules.capture_bonus > 0) {
    const int saved = runner.alone.mean - runner.hunger - time_with_bonus(runner.pawns).mean;
    out = add_input(out, first + forecast_row::bonus, saved > 0,
                    runner.weight_of(std::max(saved, 0)));
  }
  out = add_on_scale(out, first + forecast_row::time, forecast_row::time_marks,
                     root_of(std::int64_t{runner.alone.mean} * ticks_in_turn));
  constexpr int widest = forecast_row::margin_marks / 2;
  const int hunger = (runner.hunger > 0 ? 1 : 0) + (rival.hunger > 0 ? 2 : 0);
  const std::int64_t lead = rival.alone.mean - runner.alone.mean;
  out = add_input(out, first + forecast_row::race_margin + hunger, true,
                  as_strength(lead * NetInput::full /
                              (std::int64_t{widest} * spread_between(runner.alone, rival.alone))));
  if (hunger != 0) return out;
  const int margin = (rival.hunted.mean - runner.hunted.mean) * between_marks / runner.spread;
  return add_on_scale(out, first + forecast_row::margin, forecast_row::margin_marks,
                      margin + (widest * between_marks));
}

NetInput* Outlook::add_inputs(NetInput* out) const {
  for (int seat = 0; seat < seat_count; ++seat) {
    if (runners_[seat].in_view) out = add_seat(out, seat);
  }
  return std::ranges::copy(forecast_.rule_inputs, out).out;
}

}  // namespace ludo
