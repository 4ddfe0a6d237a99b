// The rows of a net's first layer, one for each fact about a position. Net files depend on the
// order and meaning of the rows, so a new row may go anywhere, but belongs to a new version.
#pragma once

#include <array>

#include "bots/net/rule_facts.hpp"
#include "bots/net/training_info.hpp"
#include "rules/roll.hpp"

namespace ludo {

inline constexpr int seat_count = all_colours.size();
inline constexpr int opponent_count = seat_count - 1;

/// The yard, five stretches of the ring, the lane, and home.
inline constexpr int stages = 8;

/// Where each group starts, among the rows of one seat.
namespace seat_input {
constexpr int place = 0;  // by progress, up to the last of board 52
constexpr int more_in_yard = track_of(Board::ring52).last + 1;  // the second, third and fourth pawn
constexpr int more_at_goal = more_in_yard + 3;
constexpr int stack = more_at_goal + 3;  // by quarter, and then the lane
constexpr int following = stack + 5;     // one roll ahead of a pawn of its own, by quarter
constexpr int stage = following + 4;     // for the rearmost pawn, the next, and so on
constexpr int danger = stage + (max_pawns * stages);  // three degrees for each of nine stretches
constexpr int lead = danger + (3 * 9);
constexpr int absent = lead + 1;
constexpr int version_2 = absent + 1;
constexpr int far_place = version_2;  // the further progresses of board 68
constexpr int behind = far_place + track_of(Board::ring68).last - track_of(Board::ring52).last;
constexpr int hungry = behind + 1;        // the colour has yet to capture
constexpr int hungry_place = hungry + 1;  // its pawns: the yard, and each four squares of the ring
constexpr int hungry_reach = hungry_place + 14;  // it has prey one roll away, or two
constexpr int count = hungry_reach + 2;
}  // namespace seat_input

/// Where each group starts, among the kinds of Relation.
namespace relation {
constexpr int hunted = 1;                 // by pips: each of 1 to 12, then 13-18, 19-24 and more
constexpr int near_yard = hunted + 15;    // on the start square, just past it, or just short of it
constexpr int sheltered = near_yard + 3;  // by pips: each of 1 to 6, then 7-12
constexpr int version_2 = sheltered + 7;
constexpr int walled = version_2;        // like `sheltered`, for a blockade on board 68
constexpr int bonus_away = walled + 7;   // a bonus of 20 would reach it
constexpr int sharing = bonus_away + 1;  // both stand on the hunter's start square
constexpr int count = sharing;
}  // namespace relation

/// Where each group starts, among the further rows that an all-round net has for one seat.
namespace all_round_row {
constexpr int spare = 0;                      // by stage: the foremost spare pawn, then the others
constexpr int lead = spare + (2 * stages);    // where one, two or three pawns must get home
constexpr int safe = lead + (max_pawns - 1);  // on a safe square
constexpr int count = safe + 1;
}  // namespace all_round_row

/// Where each group starts, among the rows of a Forecast for one seat.
namespace forecast_row {
constexpr int time = 0;  // a scale: the root of the turns that it needs alone
constexpr int time_marks = 12;
constexpr int margin = time + time_marks;  // a scale: how far it is ahead, with likely catches
constexpr int margin_marks = 9;
constexpr int race_margin = margin + margin_marks;  // without them; by who has yet to capture
constexpr int stake = race_margin + 4;  // of the foremost pawn and so on; and while it is hungry
constexpr int loss = stake + (2 * max_pawns);    // to each opponent, on the whole way
constexpr int backfire = loss + opponent_count;  // with one pawn on the ring, and with more
constexpr int bonus = backfire + 2;  // what a `capture_bonus` would be worth to it just now
constexpr int barred = bonus + 1;    // pawns that are kept in the yard; and if none is out
constexpr int count = barred + 2;
}  // namespace forecast_row

/// Where each group starts, among the rows that a net for spare pawns has for one seat.
namespace blockade_row {
constexpr int place = 0;  // of its blockade, by stretch of the way home
constexpr int places = 14;
constexpr int breaking = place + places;        // by the number of faces that would break it
constexpr int room = breaking + die_faces + 1;  // as a share of 12 squares, of 24, and so on
constexpr int room_marks = 4;
constexpr int others = room + room_marks;  // by stage: the two pawns that are not in it
// For each opponent that it shuts in: at all, whatever the next roll, and with both pawns to spare.
constexpr int shuts_in = others + (2 * stages);
constexpr int shut_in = shuts_in + (3 * opponent_count);
constexpr int count = shut_in + 1;
}  // namespace blockade_row

/// The figures that a Forecast gives of the rules.
inline constexpr int rule_measures = 7;

inline constexpr int first_relation_row = seat_count * seat_input::count;
inline constexpr int first_sixes_row =
    first_relation_row + (seat_count * opponent_count * relation::count);
inline constexpr int first_tries_row = first_sixes_row + max_sixes;
/// The worth of the pawn that a third six would cost, after one six and after two.
inline constexpr int first_stake_row = first_tries_row + 3;
inline constexpr int first_all_round_row = first_stake_row + max_sixes;
inline constexpr int first_rule_row = first_all_round_row + (seat_count * all_round_row::count);
/// The chance that one seat's next roll reaches a pawn of another, by its worth.
inline constexpr int first_shot_row = first_rule_row + std::tuple_size_v<RuleFacts>;
/// For each seat, the chance that its next roll reaches any pawn.
inline constexpr int first_hunt_row = first_shot_row + (seat_count * opponent_count);
/// For each seat, the squares that it can expect to be spared by `capture_goes_home`.
inline constexpr int first_leap_row = first_hunt_row + seat_count;
inline constexpr int first_forecast_row = first_leap_row + seat_count;
inline constexpr int first_measure_row = first_forecast_row + (seat_count * forecast_row::count);
/// For each seat and its hunters: how their next roll's catches would leave the race, and turn it.
inline constexpr int first_upshot_row = first_measure_row + rule_measures;
inline constexpr int first_blockade_row = first_upshot_row + (2 * seat_count * opponent_count);
inline constexpr int input_rows = first_blockade_row + (seat_count * blockade_row::count);

/// Whether such a net's file of that version has the row. A row that it lacks has zero weights.
inline bool has_row(const TrainingInfo& net, int version, int row) {
  if (row >= first_blockade_row) return is_for_spares(net);
  if (row >= first_forecast_row) return has_forecast(net.scope);
  if (row >= first_shot_row) return has_forecast(net.scope) || has_two_dice(net.rules);
  if (row >= first_rule_row + facts_for_one_die && !has_two_dice(net.rules)) return false;
  if (row >= first_all_round_row && net.scope == NetScope::one_game) return false;
  if (version >= 2) return true;
  if (row < first_relation_row) return row % seat_input::count < seat_input::version_2;
  if (row < first_sixes_row)
    return ((row - first_relation_row) % relation::count) + 1 < relation::version_2;
  return row < first_stake_row ||
         (row >= first_all_round_row && row < first_rule_row + facts_in_version_1);
}

}  // namespace ludo
