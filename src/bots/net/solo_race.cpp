#include "bots/net/solo_race.hpp"

#include <algorithm>
#include <array>

#include "rules/move_tree.hpp"
#include "rules/standing.hpp"
#include "rules/turn.hpp"

namespace ludo {
namespace {

/// One way to play a roll, and the part of a turn that it uses up.
struct SoloStep {
  std::uint16_t next;
  std::int16_t ticks;
};

/// A bonus for coming home leaves only one pawn to take it, so a roll has two ways at the most.
using SoloSteps = std::array<SmallList<SoloStep, 2>, die_faces>;

SoloStep step_to(const Rules& rules, const Position& end) {
  const auto& pawns = PositionEditor::places(end, Colour::red);
  int ticks = end.turn() == Colour::red ? 0 : ticks_in_turn;
  if (end.tries() > 0) ticks = ticks_in_turn / rules.entry_tries;
  return {static_cast<std::uint16_t>(SoloRace::index_of(pawns[0], pawns[1])),
          static_cast<std::int16_t>(ticks)};
}

SoloSteps steps_from(const Rules& rules, const Position& position) {
  SoloSteps steps;
  const auto play = [&](Roll roll, const MoveList& moves) {
    auto& ways = steps[roll.pips - 1];
    if (moves.empty()) ways.push_back(step_to(rules, after_pass(rules, position, roll).next));
    for (const Move& move : moves) {
      Position end = position;
      play_move(rules, end, move);
      while (!end.steps().empty()) play_move(rules, end, legal_moves(rules, end, no_roll)[0]);
      ways.push_back(step_to(rules, end));
    }
  };
  for_each_roll(rules, position, std::cref(play));
  return steps;
}

/// Steps that lead back to `state` itself are solved for, so only bounces need repeating.
RaceTime time_by(const SoloSteps& rolls, std::size_t state, const std::vector<RaceTime>& times) {
  const auto ticks_after = [&](SoloStep step) { return step.ticks + times[step.next].mean; };
  std::array<SoloStep, die_faces> best{};
  int sum = 0;
  int leaving = 0;
  for (int face = 0; face < die_faces; ++face) {
    best[face] = std::ranges::min(rolls[face], {}, ticks_after);
    sum += best[face].next != state ? ticks_after(best[face]) : best[face].ticks;
    leaving += static_cast<int>(best[face].next != state);
  }
  leaving = std::max(leaving, 1);
  const int mean = (sum + (leaving / 2)) / leaving;
  std::int64_t spread = 0;
  for (const SoloStep step : best) {
    const bool stays = step.next == state;
    const std::int64_t surprise = stays ? step.ticks : ticks_after(step) - mean;
    spread += (surprise * surprise / ticks_in_turn) + (stays ? 0 : times[step.next].variance);
  }
  return {mean, static_cast<std::int32_t>(spread / leaving)};
}

}  // namespace

Rules solo_rules(const Rules& rules) {
  Rules solo = rules;
  solo.pawns = 2;
  solo.pawns_to_win = std::min(pawns_needed(rules), 2);
  solo.third_six = ThirdSix::play;
  solo.teams = solo.start_out = solo.save_sixes = solo.capture_first = false;
  if (has_two_dice(rules)) {
    solo.dice_count = 1;
    solo.all_out_bonus = false;
    solo.roll_again_on = {};
  }
  return solo;
}

Position solo_position(Progress rear, Progress front) {
  Position position;
  PositionEditor editor(position);
  editor.seat(Colour::red, 2);
  editor.seat(Colour::yellow, 2);
  editor.move_pawn(Colour::red, yard, front);
  editor.move_pawn(Colour::red, yard, rear);
  editor.set_turn(Colour::red);
  return position;
}

SoloRace::SoloRace(const Rules& rules) {
  const Track track = track_of(rules.board);
  times_.resize(index_of(track.last, track.last) + 1);
  // Only states with a pawn off the ring can bounce, and they lead to no others.
  constexpr int sweeps_for_bounces = 24;
  solve(rules, track.last, track.ring_end + 1,
        rules.overshoot == Overshoot::bounce ? sweeps_for_bounces : 1);
  solve(rules, track.ring_end, yard, 1);
}

void SoloRace::solve(const Rules& rules, Progress highest, Progress lowest, int sweeps) {
  std::vector<std::pair<std::size_t, SoloSteps>> states;
  for (Progress front = highest; front >= lowest; --front) {
    for (Progress rear = front; rear >= yard; --rear) {
      const Position position = solo_position(rear, front);
      if (pawns_home(rules, position, Colour::red) < pawns_needed(rules))
        states.emplace_back(index_of(rear, front), steps_from(rules, position));
    }
  }
  for (int sweep = 0; sweep < sweeps; ++sweep) {
    for (const auto& [state, steps] : states) times_[state] = time_by(steps, state, times_);
  }
}

}  // namespace ludo
