#include "bots/net/inputs.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

#include "bots/net/rule_facts.hpp"
#include "bots/net/shot_tally.hpp"
#include "rules/standing.hpp"
#include "rules/turn.hpp"

namespace ludo {
namespace {

constexpr Progress nowhere = PositionEditor::no_pawn;
/// Stands for every place from which a pawn can't hunt.
constexpr Progress beyond_ring = track_of(Board::ring68).ring_end + 1;

/// A pawn's lead is its progress, less that of the middle of the path. Coming out and getting home
/// take many rolls, and count as this many squares. Every square of the lane is about as good.
constexpr int squares_to_come_out = 15;
constexpr int squares_to_get_home = 20;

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

static_assert(std::ranges::all_of(all_boards, [](Board board) {
  const Scale scale = scale_of(track_of(board));
  return track_of(board).ring_end + squares_to_get_home - scale.middle_of_path <=
         scale.largest_lead();
}));

/// What a hunter finds on a square.
enum class Cover : std::uint8_t { none, safe, blockade };

/// How a colour's pawns move just now, as bits.
namespace gait {
constexpr int goes_round = 1;
constexpr int long_sixes = 2;
}  // namespace gait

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

/// The pips that take a pawn from `hunter` to `target`, by way of a star if that is shorter.
std::optional<int> pips_between(const Rules& rules, Progress hunter, Progress target,
                                int its_gait) {
  const Track track = track_of(rules.board);
  const bool goes_round = (its_gait & gait::goes_round) != 0;
  if (target > track.ring_end && !goes_round) return std::nullopt;
  const auto squares = squares_between(
      track, hunter, target == track.squares && goes_round ? behind_start : target, goes_round);
  if (!squares) return std::nullopt;
  // Where a 6 counts 7, the two distances change places.
  if ((its_gait & gait::long_sixes) != 0 && (*squares == 6 || *squares == long_six))
    return 6 + long_six - *squares;
  if (*squares <= 6 || !is_star_square(rules, target)) return squares;
  Progress star = target - 1;
  while (star > hunter && !is_star_square(rules, star)) --star;
  return star > hunter ? star - hunter : squares;
}

Relation of_kind(int number, int danger = 0) {
  return {static_cast<std::uint8_t>(number), static_cast<std::uint8_t>(danger)};
}

/// Like relation_of, for a hunter in its yard.
Relation relation_to_yard(const Rules& rules, Progress target, Cover cover) {
  const bool sheltered = cover != Cover::none;
  const bool catches_anyway =
      rules.entry_capture == EntryCapture::always && cover != Cover::blockade;
  if (target == start_square && (!sheltered || catches_anyway))
    return of_kind(relation::near_yard, one_roll_away);
  if (sheltered) return {};
  if (target <= start_square + 6) return of_kind(relation::near_yard + 1);
  return target > track_of(rules.board).squares - 6 ? of_kind(relation::near_yard + 2) : Relation{};
}

Cover cover_of(const Rules& rules, Progress pawn, bool in_pair) {
  if (in_pair && rules.stacking == Stacking::blockade) return Cover::blockade;
  const bool is_safe =
      (in_pair && rules.stacking == Stacking::protected_pair) || is_safe_for_owner(rules, pawn);
  return is_safe ? Cover::safe : Cover::none;
}

/// `target` is the progress at which the hunter would stand on the pawn's square.
Relation relation_of(const Rules& rules, Progress hunter, Progress target, Cover cover,
                     int its_gait) {
  if (hunter == yard) return relation_to_yard(rules, target, cover);
  if (rules.entry_capture == EntryCapture::when_full && hunter == start_square && target == hunter)
    return of_kind(relation::sharing);
  const int pips = pips_between(rules, hunter, target, its_gait).value_or(0);
  if (pips == 0) return {};
  if (cover != Cover::none) {
    const bool is_wall = cover == Cover::blockade && rules.board == Board::ring68;
    const int first = is_wall ? relation::walled : relation::sheltered;
    return pips <= 12 ? of_kind(first + std::min(pips, 7) - 1) : Relation{};
  }
  if (pips <= 12)
    return of_kind(relation::hunted + pips - 1, pips <= 6 ? one_roll_away : two_rolls_away);
  if (pips == rules.capture_bonus || pips == rules.goal_bonus) return of_kind(relation::bonus_away);
  return of_kind(relation::hunted + 12 + std::min((pips - 13) / 6, 2));
}

int gait_of(const Rules& rules, const Position& position, Colour colour) {
  const bool all_out = has_long_sixes(rules) && pawns_at(position, colour, yard) == 0;
  return (goes_round_again(rules, position, colour) ? gait::goes_round : 0) |
         (all_out ? gait::long_sixes : 0);
}

std::size_t race_index(Progress pawn, int grouping) {
  return ((pawn - behind_start) * groupings) + grouping;
}

/// Appends an input if it applies. An `if` here could not be predicted.
NetInput* add(NetInput* out, int row, bool applies = true, int strength = NetInput::full) {
  *out = {static_cast<std::uint16_t>(row), static_cast<std::int16_t>(strength)};
  return out + static_cast<int>(applies);
}

/// What a capture would cost: the pawn's progress, and the wait to come out again.
std::int16_t worth_of(const Scale& scale, Progress pawn) {
  constexpr int wait = squares_to_come_out + 1;
  return static_cast<std::int16_t>((std::max(pawn, 0) + wait) *
                                   (NetInput::full / (scale.squares + wait)));
}

/// How many seats on a colour's first opponent sits, and each further one.
std::pair<int, int> opponents_among(const Rules& rules, ColourSet colours) {
  const bool face_to_face = colours == ColourSet{Colour::red, Colour::yellow};
  return {face_to_face ? 2 : 1, face_to_face || rules.teams ? 2 : 1};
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
      const PackedPawns packed(PositionEditor::places(position, colour));
      const PawnSet covered = packed.covered();
      const PawnSet shown =
          in_view.contains(colour) ? packed.below(track.ring_end + 1) & ~covered : 0;
      pawns[seat] = packed.only(shown, beyond_ring);
      on_ring |= PackedPawns::as_bits(shown & ~packed.at(yard)) << (seat * max_pawns);
      paired |= PackedPawns::as_bits(covered) << ((seat * max_pawns) + 1);
    }
  }

  bool has_one_out(int seat) const {
    const unsigned out = (on_ring >> (seat * max_pawns)) & 0b1111;
    return std::has_single_bit(out) && (out & (paired >> (seat * max_pawns))) == 0;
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
  list_stakes();
  if (has_two_dice(rules)) list_shots();
  const int gaits =
      (rules.capture_first ? gait::goes_round : 0) | (has_long_sixes(rules) ? gait::long_sixes : 0);
  has_gaits_ = gaits != 0;
  for (int its_gait = 0; its_gait <= gaits; ++its_gait) {
    if ((its_gait & ~gaits) == 0) list_relations(its_gait);
  }
}

void InputFinder::list_stakes() {
  const Scale scale = scale_of(track_);
  for (Progress pawn = behind_start; pawn <= track_.ring_end; ++pawn) {
    const int danger_row = seat_input::danger + (3 * (pawn / scale.danger_stretch));
    stakes_[pawn] = {worth_of(scale, pawn), static_cast<std::uint8_t>(danger_row)};
    for (int seats = 1; seats <= opponent_count && pawn != yard; ++seats) {
      const int square = track_.ring_square(colour_after(Colour::red, -seats), pawn);
      for (const bool in_pair : {false, true}) {
        stakes_[pawn].relations[in_pair ? 1 : 0][seats - 1] = static_cast<std::uint8_t>(
            (static_cast<int>(cover_of(rules_, pawn, in_pair)) * track_.squares) + square);
      }
    }
  }
}

void InputFinder::list_relations(int its_gait) {
  for (const Cover cover : {Cover::none, Cover::safe, Cover::blockade}) {
    for (Progress target = start_square; target <= track_.squares; ++target) {
      ByProgress<Relation>& relations = relations_[its_gait].emplace_back();
      for (Progress hunter = behind_start; hunter <= track_.ring_end; ++hunter)
        relations[hunter] = relation_of(rules_, hunter, target, cover, its_gait);
    }
  }
}

void InputFinder::list_shots() {
  for (int pips = 1; pips <= 2 * die_faces; ++pips) {
    shots_[0][relation::hunted + pips - 1] = shots_by_sum(pips) | shots_by_die(pips);
    shots_[1][relation::hunted + pips - 1] =
        shots_by_sum(pips) | (shots_by_die(pips) & shots_out_by_die(rules_));
  }
  for (auto& shots : shots_) shots[relation::near_yard] = shots_out(rules_);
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
    out = add(out, first + facts.place_row);
    out = add(out, first + facts.group_row, facts.group_row != 0);
    out = add(out, first + seat_input::stage + (i * stages) + facts.stage);
    lead += facts.lead;
  }
  return add(out, first + seat_input::lead, true, lead * lead_unit_);
}

NetInput* InputFinder::add_all_round(NetInput* out, int seat, const Places& pawns) const {
  const int first = first_all_round_row + (seat * all_round_row::count);
  int lead = 0;
  for (int i = 0; i < rules_.pawns; ++i) {
    const RaceFacts facts = race_facts_[race_index(pawns[i], alone)];
    const int spare_rows = all_round_row::spare + (i + 1 == spare_pawns_ ? 0 : stages);
    out = add(out, first + spare_rows + facts.stage, i < spare_pawns_);
    out = add(out, first + all_round_row::safe, is_safe_for_owner(rules_, pawns[i]),
              stakes_[std::min<int>(pawns[i], beyond_ring)].worth);
    if (i >= spare_pawns_) lead += facts.lead;
  }
  return add(out, first + all_round_row::lead + trained_pawns_ - 1, trained_pawns_ < max_pawns,
             lead * needed_lead_unit_);
}

NetInput* InputFinder::add_hunger(NetInput* out, int seat, const Places& pawns) const {
  const int first = seat * seat_input::count;
  for (int i = 0; i < rules_.pawns; ++i) {
    const int stretch = pawns[i] == yard ? 0 : 1 + (std::max<int>(pawns[i], 0) / 4);
    out = add(out, first + seat_input::hungry_place + stretch, pawns[i] <= track_.ring_end);
  }
  return add(out, first + seat_input::hungry);
}

[[gnu::always_inline]] inline InputFinder::HunterTables InputFinder::tables_for(
    const Position& position) const {
  HunterTables tables;
  tables.fill(relations_.front().data());
  for (int seat = 0; seat < seat_count && has_gaits_; ++seat)
    tables[seat] =
        relations_[gait_of(rules_, position, colour_after(*position.turn(), seat))].data();
  return tables;
}

NetInput* InputFinder::add_threats(NetInput* out, const Position& position) const {
  const ColourSet colours = in_view(rules_, position);
  const VisiblePawns visible(track_, position, colours);
  const auto [nearest, stride] = opponents_among(rules_, colours);
  const HunterTables tables = tables_for(position);
  std::array<int, seat_count> reach{};
  for (unsigned left = visible.on_ring; left != 0; left &= left - 1) {
    const int bit = std::countr_zero(left);
    const int seat = bit / max_pawns;
    const Progress pawn = visible.pawns[seat][bit % max_pawns];
    const unsigned paired = (visible.paired >> bit) & 1;
    const int worth = worth_at_stake(stakes_[pawn], bit % max_pawns);
    int danger = 0;
    for (int seats = nearest; seats <= opponent_count; seats += stride) {
      const int hunters = (seat + seats) % seat_count;
      const auto& relations = tables[hunters][stakes_[pawn].relations[paired][seats - 1]];
      const int danger_before = danger;
      const int first =
          first_relation_row + (((seat * opponent_count) + seats - 1) * relation::count);
      for (const Progress hunter : visible.pawns[hunters]) {
        const Relation found = relations[hunter];
        out = add(out, first + found.kind - 1, found.kind != 0, worth);
        danger += found.danger;
      }
      if (has_gaits_) reach[hunters] |= danger - danger_before;
    }
    const int degree = std::min(danger / one_roll_away, 2);
    out = add(out, (seat * seat_input::count) + stakes_[pawn].danger_row + degree,
              danger > 0 && !is_spare(bit % max_pawns));
  }
  for (int seat = 0; seat < seat_count && rules_.capture_first; ++seat) {
    out = add(out,
              (seat * seat_input::count) + seat_input::hungry_reach +
                  (reach[seat] >= one_roll_away ? 0 : 1),
              reach[seat] > 0 &&
                  goes_round_again(rules_, position, colour_after(*position.turn(), seat)));
  }
  return out;
}

NetInput* InputFinder::add_shots(NetInput* out, const Position& position) const {
  const ColourSet colours = in_view(rules_, position);
  const VisiblePawns visible(track_, position, colours);
  const auto [nearest, stride] = opponents_among(rules_, colours);
  const HunterTables tables = tables_for(position);
  ShotTally tally;
  for (unsigned left = visible.on_ring; left != 0; left &= left - 1) {
    const int bit = std::countr_zero(left);
    const int seat = bit / max_pawns;
    const Stake& stake = stakes_[visible.pawns[seat][bit % max_pawns]];
    for (int seats = nearest; seats <= opponent_count; seats += stride) {
      const int hunters = (seat + seats) % seat_count;
      const auto& relations =
          tables[hunters][stake.relations[(visible.paired >> bit) & 1][seats - 1]];
      const auto& shots = shots_[rules_.capture_goes_home && visible.has_one_out(hunters) ? 1 : 0];
      for (const Progress hunter : visible.pawns[hunters])
        tally.add(hunters, shots[relations[hunter].kind], track_.home - hunter);
      out = tally.end_pawn(out, (seat * opponent_count) + seats - 1,
                           worth_at_stake(stake, bit % max_pawns));
    }
  }
  return tally.end_all(out, rules_.capture_goes_home);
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
      if (goes_round_again(rules_, position, colour)) out = add_hunger(out, seat, pawns);
    } else {
      out = add(out, (seat * seat_input::count) + seat_input::absent);
    }
  }
  out = std::ranges::copy(rule_inputs_, out).out;
  out = add_threats(out, position);
  if (has_two_dice(rules_)) out = add_shots(out, position);
  out = add(out, first_sixes_row + position.sixes() - 1, position.sixes() > 0);
  out = add(out, first_tries_row + position.tries() - 1, position.tries() > 0);
  if (rules_.third_six > ThirdSix::play && position.sixes() > 0) {
    if (const auto pawn = pawn_at_stake(rules_, position))
      out = add(out, first_stake_row + position.sixes() - 1, true,
                stakes_[std::min(*pawn, track_.ring_end)].worth);
  }
  inputs.size = out - inputs.items.data();
  return inputs;
}

}  // namespace ludo
