#include "bots/net/inputs.hpp"

#include <algorithm>

#include "bots/net/blockade_inputs.hpp"
#include "bots/net/rule_facts.hpp"
#include "bots/net/scale.hpp"
#include "rules/standing.hpp"
#include "rules/turn.hpp"

namespace ludo {
namespace {

constexpr Progress nowhere = PositionEditor::no_pawn;
static_assert(std::ranges::all_of(all_boards, [](Board board) {
  const Scale scale = scale_of(track_of(board));
  return track_of(board).ring_end + squares_to_get_home - scale.middle_of_path <=
         scale.largest_lead();
}));

/// A pawn's grouping with the next pawn of its colour behind it: `alone`, 1 to 3 for that many more
/// pawns on its square, or `followed` within one roll.
constexpr int alone = 0;
constexpr int followed = max_pawns;
constexpr int groupings = followed + 1;

RaceFacts race_facts_of(const Track& track, Progress pawn, int grouping) {
  const bool stacked = grouping != alone && grouping != followed;
  const bool in_lane = pawn > track.ring_end && !track.is_home(pawn);
  const Scale scale = scale_of(track);
  const int squares = std::max(pawn, 0);
  int place_row = pawn == behind_start ? seat_input::behind : seat_input::place + pawn;
  if (pawn >= seat_input::more_in_yard)
    place_row = seat_input::far_place + pawn - seat_input::more_in_yard;
  int group_row = 0;
  if (stacked && pawn == yard) {
    place_row = seat_input::more_in_yard + grouping - 1;
  } else if (stacked && pawn == track.last) {
    place_row = seat_input::more_at_goal + grouping - 1;
  } else if (stacked) {
    group_row = seat_input::stack + (in_lane ? 4 : squares / scale.quarter());
  } else if (grouping == followed && track.on_ring(pawn)) {
    group_row = seat_input::following + (pawn / scale.quarter());
  }

  int stage = 1 + (squares * 5 / (track.ring_end + 1));
  int lead = squares;
  if (pawn == yard) {
    stage = 0;
    lead = -squares_to_come_out;
  } else if (!track.is_shared(pawn)) {
    stage = in_lane ? stages - 2 : stages - 1;
    lead = track.ring_end + (in_lane ? 1 : squares_to_get_home);
  }
  return {static_cast<std::uint8_t>(place_row), static_cast<std::uint8_t>(group_row),
          static_cast<std::uint8_t>(stage), static_cast<std::int8_t>(lead - scale.middle_of_path)};
}

std::size_t race_index(Progress pawn, int grouping) {
  return ((pawn - behind_start) * groupings) + grouping;
}

}  // namespace

InputFinder::InputFinder(const Rules& rules, const TrainingInfo& training_info)
    : rules_(rules),
      track_(track_of(rules.board)),
      all_round_(training_info.scope != NetScope::one_game),
      sees_blockades_(is_for_spares(training_info) && rules.stacking == Stacking::blockade),
      trained_pawns_(all_round_ ? pawns_needed(rules) : training_info.rules.pawns),
      trained_spares_(all_round_ ? 0 : spare_pawns_of(training_info.rules)),
      spare_pawns_(trained_spares_ == 0 ? spare_pawns_of(rules) : 0),
      threats_(rules, all_round_ ? spare_pawns_ : 0),
      lead_unit_(NetInput::full / (max_pawns * scale_of(track_).largest_lead())),
      needed_lead_unit_(NetInput::full / (trained_pawns_ * scale_of(track_).largest_lead())) {
  for (std::uint16_t row = first_rule_row; const bool holds : facts_of(rules)) {
    if (holds && all_round_) rule_inputs_.push_back({row, NetInput::full});
    ++row;
  }
  for (Progress pawn = behind_start; pawn <= track_.last; ++pawn) {
    for (int grouping = 0; grouping < groupings; ++grouping) {
      race_facts_.push_back(race_facts_of(track_, pawn, grouping));
    }
  }
  if (has_forecast(training_info.scope)) forecast_.emplace(rules);
}

// Gives as many pawns as the net was taught with: a missing or spare pawn is as good as home.
InputFinder::Places InputFinder::racers(const Places& pawns) const {
  Places shown;
  shown.fill(nowhere);
  int count = std::min(trained_pawns_, rules_.pawns - spare_pawns_);
  std::copy_n(pawns.begin() + spare_pawns_, count, shown.begin());
  // For a net of quick games, a pawn at home is a step towards winning, so spares wait in the yard.
  for (int spare = 0; spare < trained_spares_ && count < trained_pawns_; ++spare)
    shown[count++] = yard;
  for (Progress home = track_.last; count < trained_pawns_;) {
    if (home > track_.home && std::ranges::count(shown, home) > 0) {
      --home;
    } else {
      shown[count++] = static_cast<std::int8_t>(home);
    }
  }
  std::ranges::sort(shown);
  return shown;
}

[[gnu::always_inline]] inline NetInput* InputFinder::add_race(NetInput* out, int seat,
                                                              const Places& pawns) const {
  const int first = seat * seat_input::count;
  int height = 0;
  int lead = 0;
  for (int i = 0; i < trained_pawns_; ++i) {
    const Progress behind = i > 0 ? pawns[i - 1] : nowhere;
    const auto gap = static_cast<unsigned>(pawns[i] - behind);
    height = (height + 1) * static_cast<int>(gap == 0);
    const int grouping =
        height + (followed * (static_cast<int>(gap - 1 < 6) & static_cast<int>(behind != yard)));
    const RaceFacts facts = race_facts_[race_index(pawns[i], grouping)];
    out = add_input(out, first + facts.place_row);
    out = add_input(out, first + facts.group_row, facts.group_row != 0);
    out = add_input(out, first + seat_input::stage + (i * stages) + facts.stage);
    lead += facts.lead;
  }
  return add_input(out, first + seat_input::lead, true, lead * lead_unit_);
}

NetInput* InputFinder::add_all_round(NetInput* out, int seat, const Places& pawns) const {
  const int first = first_all_round_row + (seat * all_round_row::count);
  int lead = 0;
  for (int i = 0; i < rules_.pawns; ++i) {
    const RaceFacts facts = race_facts_[race_index(pawns[i], alone)];
    const int spare_rows = all_round_row::spare + (i + 1 == spare_pawns_ ? 0 : stages);
    out = add_input(out, first + spare_rows + facts.stage, i < spare_pawns_);
    out = add_input(out, first + all_round_row::safe, is_safe_for_owner(rules_, pawns[i]),
                    worth_of(scale_of(track_), pawns[i]));
    if (i >= spare_pawns_) lead += facts.lead;
  }
  return add_input(out, first + all_round_row::lead + trained_pawns_ - 1,
                   trained_pawns_ < max_pawns, lead * needed_lead_unit_);
}

NetInput* InputFinder::add_hunger(NetInput* out, int seat, const Places& pawns) const {
  const int first = seat * seat_input::count;
  for (int i = 0; i < rules_.pawns; ++i) {
    const int stretch = pawns[i] == yard ? 0 : 1 + (std::max<int>(pawns[i], 0) / 4);
    out = add_input(out, first + seat_input::hungry_place + stretch, pawns[i] <= track_.ring_end);
  }
  return add_input(out, first + seat_input::hungry);
}

[[gnu::always_inline]] inline NetInput* InputFinder::add_seat(NetInput* out, int seat,
                                                              const Position& position) const {
  const Colour colour = colour_after(*position.turn(), seat);
  if (!in_view(rules_, position).contains(colour))
    return add_input(out, (seat * seat_input::count) + seat_input::absent);
  const Places& pawns = PositionEditor::places(position, colour);
  if (goes_round_again(rules_, position, colour)) out = add_hunger(out, seat, pawns);
  const bool as_trained = spare_pawns_ == 0 && trained_pawns_ == rules_.pawns;
  out = add_race(out, seat, as_trained ? pawns : racers(pawns));
  return all_round_ ? add_all_round(out, seat, pawns) : out;
}

NetInputs InputFinder::inputs_of(const Position& position) const {
  NetInputs inputs;
  NetInput* out = inputs.items.data();
  for (int seat = 0; seat < seat_count; ++seat) out = add_seat(out, seat, position);
  out = std::ranges::copy(rule_inputs_, out).out;
  if (forecast_) {
    const Outlook outlook(*forecast_, position);
    out = threats_.add_inputs(outlook.add_inputs(out), position, outlook);
  } else {
    out = threats_.add_inputs(out, position);
  }
  if (sees_blockades_) out = add_blockade_inputs(out, rules_, position);
  out = add_input(out, first_sixes_row + position.sixes() - 1, position.sixes() > 0);
  out = add_input(out, first_tries_row + position.tries() - 1, position.tries() > 0);
  if (rules_.third_six > ThirdSix::play && position.sixes() > 0) {
    if (const auto pawn = pawn_at_stake(rules_, position))
      out = add_input(out, first_stake_row + position.sixes() - 1, true,
                      worth_of(scale_of(track_), std::min(*pawn, track_.ring_end)));
  }
  inputs.size = out - inputs.items.data();
  return inputs;
}

}  // namespace ludo
