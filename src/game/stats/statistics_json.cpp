// The statistics for other programs.
#include <nlohmann/json.hpp>

#include "base/formats/json.hpp"
#include "game/model/seat_bots.hpp"
#include "game/stats/statistics.hpp"

namespace ludo {
namespace {

Json tally_json(const DiceTally& tally) {
  const bool judged = tally.rolls() >= fewest_rolls_to_judge;
  return {{"rolls", tally.rolls()},
          {"faces", tally.faces},
          {"chance", judged ? Json(chance_of_counts(tally)) : Json()},
          {"longest_without_six", tally.longest_drought},
          {"longest_without_six_chance", chance_of_drought(tally.longest_drought, tally.rolls())}};
}

Json skill_history_json(const PlayerRecord& player) {
  Json games = Json::array();
  for (const auto& [started, skill] : player.rated_games) {
    games.push_back({{"started", started},
                     {"skill", *skill.rating()},
                     {"choices", skill.choices},
                     {"lost_per_choice", skill.lost_per_choice()}});
  }
  return games;
}

Json records_json(const Records& records, bool in_full) {
  Json players = Json::array();
  for (const PlayerRecord& player : records.players) {
    const auto skill = skill_over(player.rated_games).rating();
    Json entry{{"name", player.name},
               {"kind", player.human ? "human" : "bot"},
               {"games", player.games},
               {"wins", player.wins},
               {"captures", player.caught},
               {"lost", player.lost},
               {"streak", player.streak},
               {"best_streak", player.best_streak},
               {"games_with_undo", player.games_with_undo},
               {"games_with_hints", player.games_with_hints},
               {"games_with_head_start", player.games_with_head_start},
               {"skill", skill ? Json(*skill) : Json()}};
    if (!player.human &&
        needs_built_in_mark({Seat::Kind::bot, player.name, player.shadows_built_in}))
      entry["built_in"] = true;
    if (in_full) {
      entry.update({{"plays_like", skill ? Json(plays_like(player.rated_games)) : Json()},
                    {"skill_history", skill_history_json(player)},
                    {"dice", tally_json(player.dice)},
                    {"real_dice", tally_json(player.real_dice)}});
    }
    players.push_back(std::move(entry));
  }
  return {{"games", records.games},
          {"draws", records.draws},
          {"unfinished", records.unfinished},
          {"players", players}};
}

Json empires_json(const Records& records) {
  Json players = Json::array();
  for (const PlayerRecord& player : records.players) {
    players.push_back({{"name", player.name},
                       {"kind", player.human ? "human" : "bot"},
                       {"games", player.games},
                       {"wins", player.wins},
                       {"victories", player.victories},
                       {"battles_won", player.caught},
                       {"battles_lost", player.lost},
                       {"streak", player.streak},
                       {"best_streak", player.best_streak},
                       {"games_with_undo", player.games_with_undo}});
  }
  Json civilisations = Json::object();
  for (const auto& [name, record] : records.civilisations)
    civilisations[name] = {{"games", record.games}, {"wins", record.wins}};
  return {{"games", records.games},
          {"draws", records.draws},
          {"unfinished", records.unfinished},
          {"players", players},
          {"civilisations", civilisations}};
}

}  // namespace

std::string statistics_json(const Statistics& statistics) {
  Json all = records_json(statistics.overall, true);
  Json by_rules = Json::array();
  for (const Records& records : statistics.by_rules) {
    Json entry{{"name", records.rules}};
    entry.update(records_json(records, false));
    by_rules.push_back(std::move(entry));
  }
  all["rules"] = std::move(by_rules);
  all["empires"] = empires_json(statistics.empires);
  return json_text(all) + "\n";
}

}  // namespace ludo
