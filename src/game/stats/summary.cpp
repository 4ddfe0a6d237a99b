#include "game/stats/summary.hpp"

#include <algorithm>

#include "game/model/scores.hpp"
#include "rules/presets.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

std::string rules_label(const Variant& variant) {
  const Preset& nearest = nearest_preset(variant.rules);
  std::string name(nearest.name);
  if (nearest.rules == variant.rules) return name;
  if (preset_of(variant) != nullptr) return variant.name + " " + house_rules_of(variant);
  // Two files of one name may hold different rules, so the label spells the rules out.
  return variant.name + " (" + name + " " + house_rules_of({name, variant.rules}) + ")";
}

SeatSummary seat_summary(const Game& game, const Seats& main_players, const Score& score) {
  const Seat& seat = main_players[score.colour];
  SeatSummary summary;
  summary.name = recorded_name(main_players, score.colour);
  if (game.players()[score.colour].is_human())
    summary.person = recorded_name(game.players(), score.colour);
  summary.head_start = game.setup().head_start[score.colour];
  summary.human = seat.is_human();
  summary.shadows_built_in = seat.shadows_built_in;
  summary.won = winners(game.rules(), game.position()).contains(score.colour);
  summary.caught = score.caught;
  summary.lost = score.lost;
  if (summary.human && game.phase() == Phase::over) summary.skill = quick_skill(game, score.colour);
  for (const Play& play : game.plays()) {
    if (play.colour() == score.colour && play.roll != no_roll)
      (play.typed ? summary.real_dice : summary.dice).add(play.roll);
  }
  return summary;
}

}  // namespace

std::string recorded_name(const Seats& seats, Colour colour) {
  const auto name_of = [&](Colour each) {
    const std::string& name = seats[each].name;
    if (name.empty()) return std::string(to_string(each));
    // A colour's word is shown with a capital, so "Red" would look like a red with no name.
    return parse_colour(name) ? folded(name) : name;
  };
  const bool has_namesake =
      seats[colour].is_human() && std::ranges::any_of(all_colours, [&](Colour other) {
        return other < colour && seats[other].is_human() && name_of(other) == name_of(colour);
      });
  return name_of(colour) + (has_namesake ? " (" + std::string(to_string(colour)) + ")" : "");
}

Summary summary_of(const SavedGame& saved) {
  const Game& game = saved.game;
  Summary summary{.id = saved.header.id,
                  .origin = saved.header.origin,
                  .started = saved.header.started,
                  .rules = rules_label(game.setup().variant),
                  .ending = to_string(game.position()),
                  .seed = game.setup().seed,
                  .finished = game.phase() == Phase::over,
                  .undone = game.undos() > 0,
                  .hinted = game.hints() > 0,
                  .practice = game.setup().is_practice,
                  .set_up = game.setup().position.has_value(),
                  .rolls = game.rolls(),
                  .seats = {}};
  Seats main_players;
  for (const Colour colour : all_colours) main_players[colour] = main_player(game, colour);
  for (const Score& score : scores_of(game))
    summary.seats.push_back(seat_summary(game, main_players, score));
  return summary;
}

}  // namespace ludo
