#include "bots/net/threat_inputs.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

#include "bots/net/cover.hpp"
#include "bots/net/scale.hpp"
#include "bots/net/shot_tally.hpp"
#include "rules/standing.hpp"
#include "rules/turn.hpp"

namespace ludo {
namespace {

/// Stands for every place from which a pawn can't hunt.
constexpr Progress beyond_ring = track_of(Board::ring68).ring_end + 1;

/// How a colour's pawns move just now, as bits.
namespace gait {
constexpr int goes_round = 1;
constexpr int long_sixes = 2;
}  // namespace gait

/// Values of Relation::danger. One `one_roll_away` outweighs any number of `two_rolls_away`.
constexpr int one_roll_away = 16;
constexpr int two_rolls_away = 1;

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
  if (target == start_square && clash_of(rules, yard, cover) == Clash::caught)
    return of_kind(relation::near_yard, one_roll_away);
  if (cover != Cover::none) return {};
  if (target <= start_square + 6) return of_kind(relation::near_yard + 1);
  return target > track_of(rules.board).squares - 6 ? of_kind(relation::near_yard + 2) : Relation{};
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

/// How many seats on a colour's first opponent sits, and each further one.
std::pair<int, int> opponents_among(const Rules& rules, ColourSet colours) {
  const bool face_to_face = colours == ColourSet{Colour::red, Colour::yellow};
  return {face_to_face ? 2 : 1, face_to_face || rules.teams ? 2 : 1};
}

/// Numbers a seat together with that of its hunters.
constexpr int pairing_of(int seat, int seats) {
  return (seat * opponent_count) + seats - 1;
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

/// Judges a catch by the pawn's progress.
struct PlainJudge {
  int spare_pawns;

  int worth_of(Prey prey, int by_progress) const {
    return prey.rank < spare_pawns ? by_progress / 3 : by_progress;
  }
  static void note_shots(Prey /*prey*/, Progress /*hunter*/, Shots /*shots*/) {}
};

/// Judges a catch by what it would do to the race.
class OutlookJudge {
public:
  explicit OutlookJudge(const Outlook& outlook) : outlook_(outlook) {}

  int worth_of(Prey prey, int /*by_progress*/) const { return outlook_.worth_of_catch(prey); }

  void note_shots(Prey prey, Progress hunter, Shots shots) {
    if (shots == 0) return;
    const Upshot upshot = outlook_.upshot_of_catch(prey, hunter);
    Upshot& sum = sums_[pairing_of(prey.seat, prey.seats)];
    sum.odds += std::popcount(shots) * upshot.odds;
    sum.gain += std::popcount(shots) * upshot.gain;
  }

  NetInput* add_upshots(NetInput* out) const {
    // Few threats have more than half of all throws.
    const auto strength_of = [](int sum) { return as_strength(2 * sum / ways_to_fall(2)); };
    for (int row = first_upshot_row; const Upshot& sum : sums_) {
      if (sum.gain != 0) {
        out = add_input(out, row, true, strength_of(sum.odds));
        out = add_input(out, row + 1, true, strength_of(sum.gain));
      }
      row += 2;
    }
    return out;
  }

private:
  const Outlook& outlook_;
  std::array<Upshot, std::size_t{seat_count} * opponent_count> sums_ = {};
};

}  // namespace

ThreatInputs::ThreatInputs(const Rules& rules, int spare_pawns)
    : rules_(rules), track_(track_of(rules.board)), spare_pawns_(spare_pawns) {
  list_stakes();
  list_shots();
  const int gaits =
      (rules.capture_first ? gait::goes_round : 0) | (has_long_sixes(rules) ? gait::long_sixes : 0);
  has_gaits_ = gaits != 0;
  for (int its_gait = 0; its_gait <= gaits; ++its_gait) {
    if ((its_gait & ~gaits) == 0) list_relations(its_gait);
  }
}

void ThreatInputs::list_stakes() {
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

void ThreatInputs::list_relations(int its_gait) {
  for (const Cover cover : {Cover::none, Cover::safe, Cover::blockade}) {
    for (Progress target = start_square; target <= track_.squares; ++target) {
      ByProgress<Relation>& relations = relations_[its_gait].emplace_back();
      for (Progress hunter = behind_start; hunter <= track_.ring_end; ++hunter)
        relations[hunter] = relation_of(rules_, hunter, target, cover, its_gait);
    }
  }
}

void ThreatInputs::list_shots() {
  for (int pips = 1; pips <= 2 * die_faces; ++pips) {
    const Shots any = shots_at(rules_, pips);
    shots_[0][relation::hunted + pips - 1] = any;
    shots_[1][relation::hunted + pips - 1] = any & (shots_by_sum(pips) | shots_out_by_die(rules_));
  }
  for (auto& shots : shots_) shots[relation::near_yard] = shots_out(rules_);
}

[[gnu::always_inline]] inline ThreatInputs::HunterTables ThreatInputs::tables_for(
    const Position& position) const {
  HunterTables tables;
  tables.fill(relations_.front().data());
  for (int seat = 0; seat < seat_count && has_gaits_; ++seat)
    tables[seat] =
        relations_[gait_of(rules_, position, colour_after(*position.turn(), seat))].data();
  return tables;
}

[[gnu::always_inline]] inline NetInput* ThreatInputs::add_reach(
    NetInput* out, const Position& position, const std::array<int, seat_count>& reach) const {
  for (int seat = 0; seat < seat_count && rules_.capture_first; ++seat) {
    const int row = seat_input::hungry_reach + (reach[seat] >= one_roll_away ? 0 : 1);
    out = add_input(out, (seat * seat_input::count) + row,
                    reach[seat] > 0 &&
                        goes_round_again(rules_, position, colour_after(*position.turn(), seat)));
  }
  return out;
}

template <typename Tally, typename Judge>
NetInput* ThreatInputs::add_hunts(NetInput* out, const Position& position, Judge& judge) const {
  const ColourSet colours = in_view(rules_, position);
  const VisiblePawns visible(track_, position, colours);
  const auto [nearest, stride] = opponents_among(rules_, colours);
  const HunterTables tables = tables_for(position);
  const bool may_leap = rules_.capture_goes_home && has_two_dice(rules_);
  std::array<int, seat_count> reach{};
  Tally tally;
  for (unsigned left = visible.on_ring; left != 0; left &= left - 1) {
    const int bit = std::countr_zero(left);
    const int seat = bit / max_pawns;
    const int rank = bit % max_pawns;
    const Stake& stake = stakes_[visible.pawns[seat][rank]];
    int danger = 0;
    for (int seats = nearest; seats <= opponent_count; seats += stride) {
      const int hunters = (seat + seats) % seat_count;
      const auto& relations =
          tables[hunters][stake.relations[(visible.paired >> bit) & 1][seats - 1]];
      const auto& shots = shots_[may_leap && visible.has_one_out(hunters) ? 1 : 0];
      const int worth = judge.worth_of({seat, rank, seats}, stake.worth);
      const int danger_before = danger;
      const int pairing = pairing_of(seat, seats);
      const int first = first_relation_row + (pairing * relation::count);
      for (const Progress hunter : visible.pawns[hunters]) {
        const Relation found = relations[hunter];
        out = add_input(out, first + found.kind - 1, found.kind != 0, worth);
        danger += found.danger;
        tally.add(hunters, shots[found.kind], track_.home - hunter);
        judge.note_shots({seat, rank, seats}, hunter, shots[found.kind]);
      }
      out = tally.end_pawn(out, pairing, worth);
      if (has_gaits_) reach[hunters] |= danger - danger_before;
    }
    const int degree = std::min(danger / one_roll_away, 2);
    out = add_input(out, (seat * seat_input::count) + stake.danger_row + degree,
                    danger > 0 && rank >= spare_pawns_);
  }
  return add_reach(tally.end_all(out, may_leap), position, reach);
}

NetInput* ThreatInputs::add_inputs(NetInput* out, const Position& position) const {
  PlainJudge judge{spare_pawns_};
  return has_two_dice(rules_) ? add_hunts<ShotTally>(out, position, judge)
                              : add_hunts<NoShotTally>(out, position, judge);
}

NetInput* ThreatInputs::add_inputs(NetInput* out, const Position& position,
                                   const Outlook& outlook) const {
  OutlookJudge judge(outlook);
  return judge.add_upshots(add_hunts<ShotTally>(out, position, judge));
}

}  // namespace ludo
