#include "bots/net/inputs.hpp"

#include <algorithm>
#include <bit>

#include "bots/net/rule_facts.hpp"
#include "rules/standing.hpp"
#include "rules/turn.hpp"

namespace ludo {
namespace {

constexpr int seat_count = all_colours.size();
constexpr int opponents = seat_count - 1;
constexpr int progresses = track_of(Board::ring52).last + 1;
constexpr Progress nowhere = PositionEditor::no_pawn;

/// The yard, five stretches of the ring, the lane, and home.
constexpr int stages = 8;

/// The rows for stacks and followers each cover this many squares; the rows for danger cover six.
constexpr int long_stretch = 13;

/// A pawn's lead is its progress, less that of the middle of the path. Coming out and getting home
/// take many rolls, and count as this many squares. Every square of the lane is about as good.
constexpr int squares_to_come_out = 15;
constexpr int squares_to_get_home = 20;
constexpr int middle_of_path = 28;
constexpr int largest_lead = middle_of_path + squares_to_come_out;
static_assert(track_of(Board::ring52).ring_end + squares_to_get_home - middle_of_path <=
              largest_lead);

/// Where each group starts, among the rows of one seat.
namespace seat_row {
constexpr int place = 0;                  // by progress
constexpr int more_in_yard = progresses;  // the second, third and fourth pawn in the yard
constexpr int more_at_goal = more_in_yard + 3;
constexpr int stack = more_at_goal + 3;  // by quarter, and then the lane
constexpr int following = stack + 5;     // one roll ahead of a pawn of its own, by quarter
constexpr int stage = following + 4;     // for the rearmost pawn, the next, and so on
constexpr int danger = stage + (max_pawns * stages);  // three degrees for each six squares
constexpr int lead = danger + (3 * 9);
constexpr int absent = lead + 1;
constexpr int count = absent + 1;
}  // namespace seat_row

/// Where each group starts, among the kinds of Relation.
namespace relation {
constexpr int hunted = 1;                 // by pips: each of 1 to 12, then 13-18, 19-24 and more
constexpr int near_yard = hunted + 15;    // on the start square, just past it, or just short of it
constexpr int sheltered = near_yard + 3;  // by pips: each of 1 to 6, then 7-12
constexpr int count = sheltered + 7 - 1;
}  // namespace relation

constexpr int first_relation_row = seat_count * seat_row::count;
constexpr int first_sixes_row = first_relation_row + (seat_count * opponents * relation::count);
constexpr int first_tries_row = first_sixes_row + max_sixes;
constexpr int first_all_round_row = first_tries_row + 3;
static_assert(first_all_round_row == rows_of(NetScope::one_game));

/// Where each group starts, among the further rows that an all-round net has for one seat.
namespace all_round_row {
constexpr int spare = 0;                      // by stage: the foremost spare pawn, then the others
constexpr int lead = spare + (2 * stages);    // where one, two or three pawns must get home
constexpr int safe = lead + (max_pawns - 1);  // on a safe square
constexpr int count = safe + 1;
}  // namespace all_round_row

constexpr int first_rule_row = first_all_round_row + (seat_count * all_round_row::count);
static_assert(first_rule_row + std::tuple_size_v<RuleFacts> == input_rows);

/// Values of Relation::danger. One `one_roll_away` outweighs any number of `two_rolls_away`.
constexpr int one_roll_away = 16;
constexpr int two_rolls_away = 1;

/// A pawn's grouping with the next pawn of its colour behind it: `alone`, 1 to 3 for that many more
/// pawns on its square, or `followed` within one roll.
constexpr int alone = 0;
constexpr int followed = max_pawns;
constexpr int groupings = followed + 1;

RaceFacts race_facts_of(const Track& track, Progress pawn, int grouping) {
  const bool stacked = grouping != alone && grouping != followed;
  const bool in_lane = pawn > track.ring_end && !track.is_home(pawn);
  int place_row = seat_row::place + pawn;
  int group_row = 0;
  if (stacked && pawn == yard) {
    place_row = seat_row::more_in_yard + grouping - 1;
  } else if (stacked && pawn == track.last) {
    place_row = seat_row::more_at_goal + grouping - 1;
  } else if (stacked) {
    group_row = seat_row::stack + (in_lane ? 4 : pawn / long_stretch);
  } else if (grouping == followed && track.on_ring(pawn)) {
    group_row = seat_row::following + (pawn / long_stretch);
  }

  int stage = 1 + (pawn * 5 / (track.ring_end + 1));
  int lead = pawn;
  if (pawn == yard) {
    stage = 0;
    lead = -squares_to_come_out;
  } else if (!track.on_ring(pawn)) {
    stage = in_lane ? stages - 2 : stages - 1;
    lead = track.ring_end + (in_lane ? 1 : squares_to_get_home);
  }
  return {static_cast<std::uint8_t>(place_row), static_cast<std::uint8_t>(group_row),
          static_cast<std::uint8_t>(stage), static_cast<std::int8_t>(lead - middle_of_path)};
}

bool is_safe_for_owner(const Rules& rules, Progress pawn) {
  return is_safe_square(rules, pawn) || (rules.own_start_safe && pawn == start_square);
}

/// The pips that take a pawn from `hunter` to `target`, by way of a star if that is shorter.
int pips_between(const Rules& rules, Progress hunter, Progress target) {
  if (target - hunter <= 6 || !is_star_square(rules, target)) return target - hunter;
  Progress star = target - 1;
  while (star > hunter && !is_star_square(rules, star)) --star;
  return star > hunter ? star - hunter : target - hunter;
}

/// `target` is the progress at which the hunter would stand on the pawn's square.
Relation relation_of(const Rules& rules, Progress hunter, Progress target, bool sheltered) {
  const auto kind = [](int number, int danger = 0) {
    return Relation{static_cast<std::uint8_t>(number), static_cast<std::uint8_t>(danger)};
  };
  const Track track = track_of(rules.board);
  if (hunter == yard) {
    if (sheltered) return {};
    if (target == start_square) return kind(relation::near_yard, one_roll_away);
    if (target <= start_square + 6) return kind(relation::near_yard + 1);
    return target > track.squares - 6 ? kind(relation::near_yard + 2) : Relation{};
  }
  if (!track.on_ring(target) || target <= hunter) return {};
  const int pips = pips_between(rules, hunter, target);
  if (sheltered) return pips <= 12 ? kind(relation::sheltered + std::min(pips, 7) - 1) : Relation{};
  if (pips <= 12)
    return kind(relation::hunted + pips - 1, pips <= 6 ? one_roll_away : two_rolls_away);
  return kind(relation::hunted + 12 + std::min((pips - 13) / 6, 2));
}

std::size_t relations_index(Progress pawn, bool paired, int seats_to_hunter) {
  return (((pawn * 2) + static_cast<int>(paired)) * opponents) + seats_to_hunter - 1;
}

/// Appends an input if it applies. An `if` here could not be predicted.
NetInput* add(NetInput* out, int row, bool applies = true, int strength = NetInput::full) {
  *out = {static_cast<std::uint16_t>(row), static_cast<std::int16_t>(strength)};
  return out + static_cast<int>(applies);
}

/// What a capture would cost: the pawn's progress, and the wait to come out again.
int worth_of(Progress pawn) {
  constexpr int wait = squares_to_come_out + 1;
  constexpr int above_all = track_of(Board::ring52).squares + wait;
  return (pawn + wait) * (NetInput::full / above_all);
}

/// Every pawn in view, by seat from the colour on turn. A stack counts once, by its last pawn.
struct VisiblePawns {
  std::array<PositionEditor::Places, seat_count> pawns;
  unsigned on_ring = 0;  ///< a bit for each of the sixteen pawns, as in `paired`
  unsigned paired = 0;

  VisiblePawns(const Track& track, const Position& position, ColourSet in_view) {
#pragma GCC unroll 4
    for (int seat = 0; seat < seat_count; ++seat) {
      const Colour colour = colour_after(*position.turn(), seat);
      const auto& places = PositionEditor::places(position, colour);
      const int hidden = in_view.contains(colour) ? 0 : nowhere;
#pragma GCC unroll 4
      for (int i = 0; i < max_pawns; ++i) {
        const bool covered = i + 1 < max_pawns && places[i] == places[i + 1];
        const unsigned place = places[i] | hidden | (nowhere * static_cast<int>(covered));
        const int bit = (seat * max_pawns) + i;
        pawns[seat][i] = static_cast<std::uint8_t>(place);
        on_ring |= static_cast<unsigned>(place - 1 < static_cast<unsigned>(track.ring_end)) << bit;
        paired |= static_cast<unsigned>(covered) << (bit + 1);
      }
    }
  }
};

}  // namespace

InputFinder::InputFinder(const Rules& rules, const TrainingInfo& training_info)
    : rules_(rules),
      track_(track_of(rules.board)),
      all_round_(training_info.scope == NetScope::all_round),
      trained_pawns_(all_round_ ? pawns_needed(rules) : training_info.rules.pawns),
      trained_spares_(all_round_ ? 0 : trained_pawns_ - pawns_needed(training_info.rules)),
      spare_pawns_(trained_spares_ == 0 ? rules.pawns - pawns_needed(rules) : 0),
      relations_(relations_index(progresses, false, 1)) {
  for (std::uint16_t row = first_rule_row; const bool holds : facts_of(rules)) {
    if (holds && all_round_) rule_inputs_.push_back({row, NetInput::full});
    ++row;
  }
  for (Progress pawn = yard; pawn <= track_.last; ++pawn) {
    for (int grouping = 0; grouping < groupings; ++grouping) {
      race_facts_.push_back(race_facts_of(track_, pawn, grouping));
    }
  }
  const bool pairs_shelter =
      rules.stacking == Stacking::blockade || rules.stacking == Stacking::protected_pair;
  for (Progress pawn = start_square; pawn <= track_.ring_end; ++pawn) {
    const bool safe = is_safe_for_owner(rules, pawn);
    for (int seats = 1; seats <= opponents; ++seats) {
      const Progress target =
          start_square + track_.ring_square(colour_after(Colour::red, -seats), pawn);
      for (Progress hunter = yard; hunter <= track_.ring_end; ++hunter) {
        relations_[relations_index(pawn, false, seats)][hunter] =
            relation_of(rules, hunter, target, safe);
        relations_[relations_index(pawn, true, seats)][hunter] =
            relation_of(rules, hunter, target, safe || pairs_shelter);
      }
    }
  }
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
      shown[count++] = static_cast<std::uint8_t>(home);
    }
  }
  std::ranges::sort(shown);
  return shown;
}

[[gnu::always_inline]] inline NetInput* InputFinder::add_race(NetInput* out, int seat,
                                                              const Places& pawns) const {
  const int first = seat * seat_row::count;
  int height = 0;
  int lead = 0;
  for (int i = 0; i < trained_pawns_; ++i) {
    const Progress behind = i > 0 ? pawns[i - 1] : nowhere;
    const auto gap = static_cast<unsigned>(pawns[i] - behind);
    height = (height + 1) * static_cast<int>(gap == 0);
    const int grouping =
        height + (followed * (static_cast<int>(gap - 1 < 6) & static_cast<int>(behind != yard)));
    const RaceFacts facts = race_facts_[(pawns[i] * groupings) + grouping];
    out = add(out, first + facts.place_row);
    out = add(out, first + facts.group_row, facts.group_row != 0);
    out = add(out, first + seat_row::stage + (i * stages) + facts.stage);
    lead += facts.lead;
  }
  return add(out, first + seat_row::lead, true,
             lead * (NetInput::full / (max_pawns * largest_lead)));
}

NetInput* InputFinder::add_all_round(NetInput* out, int seat, const Places& pawns) const {
  const int first = first_all_round_row + (seat * all_round_row::count);
  int lead = 0;
  for (int i = 0; i < rules_.pawns; ++i) {
    const RaceFacts facts = race_facts_[(pawns[i] * groupings) + alone];
    const int spare_rows = all_round_row::spare + (i + 1 == spare_pawns_ ? 0 : stages);
    out = add(out, first + spare_rows + facts.stage, i < spare_pawns_);
    out = add(out, first + all_round_row::safe,
              track_.on_ring(pawns[i]) && is_safe_for_owner(rules_, pawns[i]), worth_of(pawns[i]));
    if (i >= spare_pawns_) lead += facts.lead;
  }
  return add(out, first + all_round_row::lead + trained_pawns_ - 1, trained_pawns_ < max_pawns,
             lead * (NetInput::full / (trained_pawns_ * largest_lead)));
}

NetInput* InputFinder::add_threats(NetInput* out, const Position& position) const {
  const ColourSet colours = in_view(rules_, position);
  const VisiblePawns visible(track_, position, colours);
  const bool face_to_face = colours == ColourSet{Colour::red, Colour::yellow};
  const int nearest = face_to_face ? 2 : 1;
  const int stride = face_to_face || rules_.teams ? 2 : 1;
  for (unsigned left = visible.on_ring; left != 0; left &= left - 1) {
    const int bit = std::countr_zero(left);
    const int seat = bit / max_pawns;
    const Progress pawn = visible.pawns[seat][bit % max_pawns];
    const bool paired = ((visible.paired >> bit) & 1) != 0;
    const bool is_spare = all_round_ && bit % max_pawns < spare_pawns_;
    const int worth = worth_of(pawn) / (is_spare ? 3 : 1);
    int danger = 0;
    for (int seats = nearest; seats <= opponents; seats += stride) {
      const auto& relations = relations_[relations_index(pawn, paired, seats)];
      const int first = first_relation_row + (((seat * opponents) + seats - 1) * relation::count);
      for (const Progress hunter : visible.pawns[(seat + seats) % seat_count]) {
        const Relation found = relations[hunter];
        out = add(out, first + found.kind - 1, found.kind != 0, worth);
        danger += found.danger;
      }
    }
    const int degree = std::min(danger / one_roll_away, 2);
    out = add(out, (seat * seat_row::count) + seat_row::danger + (3 * (pawn / 6)) + degree,
              danger > 0 && !is_spare);
  }
  return out;
}

NetInputs InputFinder::inputs_of(const Position& position) const {
  NetInputs inputs;
  NetInput* out = inputs.items.data();
  const bool as_trained = spare_pawns_ == 0 && trained_pawns_ == rules_.pawns;
  for (int seat = 0; seat < seat_count; ++seat) {
    const Colour colour = colour_after(*position.turn(), seat);
    const Places& pawns = PositionEditor::places(position, colour);
    if (in_view(rules_, position).contains(colour)) {
      out = add_race(out, seat, as_trained ? pawns : racers(pawns));
      if (all_round_) out = add_all_round(out, seat, pawns);
    } else {
      out = add(out, (seat * seat_row::count) + seat_row::absent);
    }
  }
  out = std::ranges::copy(rule_inputs_, out).out;
  out = add_threats(out, position);
  out = add(out, first_sixes_row + position.sixes() - 1, position.sixes() > 0);
  out = add(out, first_tries_row + position.tries() - 1, position.tries() > 0);
  inputs.size = out - inputs.items.data();
  return inputs;
}

}  // namespace ludo
