#include <nlohmann/json.hpp>

#include "game/statistics.hpp"

namespace ludo {
namespace {

using nlohmann::ordered_json;

ordered_json tally_json(const DiceTally& tally) {
  const bool judged = tally.rolls() >= fewest_rolls_to_judge;
  return {{"rolls", tally.rolls()},
          {"faces", tally.faces},
          {"chance", judged ? ordered_json(chance_of_counts(tally)) : ordered_json()},
          {"longest_without_six", tally.longest_drought},
          {"longest_without_six_chance", chance_of_drought(tally.longest_drought, tally.rolls())}};
}

ordered_json skill_history_json(const PlayerRecord& player) {
  ordered_json games = ordered_json::array();
  for (const auto& [started, skill] : player.rated_games) {
    games.push_back({{"started", started},
                     {"skill", *skill.rating()},
                     {"choices", skill.choices},
                     {"lost_per_choice", skill.lost_per_choice()}});
  }
  return games;
}

ordered_json records_json(const Records& records, bool in_full) {
  ordered_json players = ordered_json::array();
  for (const PlayerRecord& player : records.players) {
    const auto skill = skill_over(player.rated_games).rating();
    players.push_back({{"name", player.name},
                       {"kind", player.human ? "human" : "bot"},
                       {"games", player.games},
                       {"wins", player.wins},
                       {"captures", player.caught},
                       {"lost", player.lost},
                       {"streak", player.streak},
                       {"best_streak", player.best_streak},
                       {"games_with_undo", player.games_with_undo},
                       {"games_with_hints", player.games_with_hints},
                       {"skill", skill ? ordered_json(*skill) : ordered_json()}});
    if (!in_full) continue;
    players.back()["skill_history"] = skill_history_json(player);
    players.back()["dice"] = tally_json(player.dice);
    players.back()["real_dice"] = tally_json(player.real_dice);
  }
  return {{"games", records.games},
          {"draws", records.draws},
          {"unfinished", records.unfinished},
          {"players", players}};
}

}  // namespace

std::string statistics_json(const Statistics& statistics) {
  ordered_json all = records_json(statistics.overall, true);
  all["rules"] = ordered_json::array();
  for (const Records& records : statistics.by_rules) {
    ordered_json entry{{"name", records.rules}};
    entry.update(records_json(records, false));
    all["rules"].push_back(std::move(entry));
  }
  return all.dump() + "\n";
}

}  // namespace ludo
