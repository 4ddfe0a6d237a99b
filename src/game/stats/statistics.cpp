#include "game/stats/statistics.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "base/text/text.hpp"

namespace ludo {
namespace {

using Names = std::set<std::string>;

/// Two people at one table are two players, even if only letter case tells their names apart.
/// Returns such names, case-folded.
Names close_names_in(const std::vector<Summary>& games) {
  Names close_names;
  for (const Summary& game : games) {
    Names seated;
    for (const SeatSummary& seat : game.seats) {
      const std::string name = case_folded(seat.name);
      if (seat.human && !seated.insert(name).second) close_names.insert(name);
    }
  }
  return close_names;
}

/// Adds games up, in the order that they were played.
class RecordsBuilder {
public:
  explicit RecordsBuilder(const Names& close_names) : close_names_(close_names) {}

  void add_dice(const Summary& game) {
    std::map<PlayerRecord*, DiceTally> rolled;
    for (const SeatSummary& seat : game.seats) {
      PlayerRecord& player = record_of(seat);
      if (seat.dice.rolls() > 0) rolled[&player].add(seat.dice);
      player.real_dice.add(seat.real_dice);
    }
    // Games of one seed have the same rolls, so only the one in which a player rolled most counts.
    for (const auto& [player, dice] : rolled) {
      const auto [place, is_new] = places_.try_emplace({player, game.seed}, tallies_.size());
      if (is_new) tallies_.emplace_back(player, dice);
      DiceTally& counted = tallies_[place->second].second;
      if (dice.rolls() > counted.rolls()) counted = dice;
      seeds_repeat_ = seeds_repeat_ || !is_new;
    }
    if (!game.finished) ++totals_.unfinished;
  }

  void add_result(const Summary& game) {
    struct PlayerResult {
      bool won = false;
      bool had_head_start = false;
      SkillTally skill;
    };
    std::map<PlayerRecord*, PlayerResult> results;
    for (const SeatSummary& seat : game.seats) {
      PlayerRecord& player = record_of(seat);
      player.caught += seat.caught;
      player.lost += seat.lost;
      if (seat.won && game.is_empires) ++player.victories[game.victory];
      if (!seat.civilisation.empty()) {
        ++totals_.civilisations[seat.civilisation].games;
        totals_.civilisations[seat.civilisation].wins += seat.won ? 1 : 0;
      }
      results[&player].won |= seat.won;
      results[&player].had_head_start |= seat.head_start > 0;
      results[&player].skill.add(seat.skill);
    }
    for (const auto& [player, result] : results) {
      const auto& [won, had_head_start, skill] = result;
      if (skill.rating()) player->rated_games.push_back({game.started, skill});
      ++player->games;
      player->wins += won ? 1 : 0;
      player->games_with_undo += game.undone ? 1 : 0;
      player->games_with_hints += game.hinted ? 1 : 0;
      player->games_with_head_start += had_head_start ? 1 : 0;
      player->streak = won ? player->streak + 1 : 0;
      player->best_streak = std::max(player->best_streak, player->streak);
    }
    ++totals_.games;
    if (std::ranges::none_of(game.seats, &SeatSummary::won)) ++totals_.draws;
  }

  bool seeds_repeat() const { return seeds_repeat_; }

  Records finish(const std::string& rules) {
    for (const auto& [player, dice] : std::exchange(tallies_, {})) player->dice.add(dice);
    Records result = totals_;
    result.rules = rules;
    for (const auto& entry : players_) result.players.push_back(entry.second);
    std::ranges::stable_sort(result.players, std::greater(), [](const PlayerRecord& player) {
      return std::pair(player.human, player.games);
    });
    return result;
  }

private:
  PlayerRecord& record_of(const SeatSummary& seat) {
    const std::string name = case_folded(seat.name);
    return players_
        .try_emplace(
            {seat.human, close_names_.contains(name) ? seat.name : name, seat.shadows_built_in},
            PlayerRecord{seat.name, seat.human, seat.shadows_built_in})
        .first->second;
  }

  const Names& close_names_;
  Records totals_;
  std::map<std::tuple<bool, std::string, bool>, PlayerRecord> players_;
  std::vector<std::pair<PlayerRecord*, DiceTally>> tallies_;      ///< one for each player and seed
  std::map<std::pair<PlayerRecord*, Seed>, std::size_t> places_;  ///< in `tallies_`
  bool seeds_repeat_ = false;
};

Statistics statistics_of_kind(std::vector<Summary> games) {
  // Of the copies of a game, the longest comes first.
  std::ranges::sort(games, [](const Summary& a, const Summary& b) {
    return std::tie(a.started, a.origin, b.rolls, a.id, a.ending) <
           std::tie(b.started, b.origin, a.rolls, b.id, b.ending);
  });
  const Names close_names = close_names_in(games);
  RecordsBuilder overall(close_names);
  std::map<std::string, RecordsBuilder> by_rules;
  const Summary* previous = nullptr;
  for (const Summary& game : games) {
    const bool is_copy = previous != nullptr && previous->origin == game.origin;
    const bool is_same = is_copy && previous->id == game.id && previous->rolls == game.rolls &&
                         previous->ending == game.ending;
    for (RecordsBuilder* builder :
         {&overall, &by_rules.try_emplace(game.rules, close_names).first->second}) {
      if (!is_copy) builder->add_dice(game);
      if (game.finished && !game.set_up && !is_same) builder->add_result(game);
    }
    previous = &game;
  }

  Statistics statistics{overall.finish(""), {}, overall.seeds_repeat()};
  for (auto& [rules, builder] : by_rules) statistics.by_rules.push_back(builder.finish(rules));
  std::ranges::stable_sort(statistics.by_rules, std::greater(), &Records::games);
  return statistics;
}

}  // namespace

std::string_view plays_like(std::span<const RatedGame> games) {
  constexpr std::size_t latest = 10;
  return skill_over(games.last(std::min(games.size(), latest))).nearest_bot();
}

SkillTally skill_over(std::span<const RatedGame> games) {
  SkillTally all;
  for (const RatedGame& game : games) all.add(game.skill);
  return all;
}

Statistics without_grades(Statistics statistics) {
  for (PlayerRecord& player : statistics.overall.players) player.rated_games.clear();
  return statistics;
}

Statistics statistics_of(std::vector<Summary> games) {
  std::erase_if(games, [](const Summary& game) { return game.practice; });
  const auto rest = std::ranges::partition(games, std::not_fn(&Summary::is_empires));
  std::vector<Summary> empires(std::make_move_iterator(rest.begin()),
                               std::make_move_iterator(rest.end()));
  games.erase(rest.begin(), rest.end());
  // A save of Empires has no time of its start, so copies of a game take the earliest time of any.
  std::ranges::sort(empires, {}, &Summary::started);
  std::map<std::string, std::string> starts;
  for (Summary& game : empires)
    game.started = starts.try_emplace(game.origin, game.started).first->second;
  Statistics statistics = statistics_of_kind(std::move(games));
  statistics.empires = statistics_of_kind(std::move(empires)).overall;
  return statistics;
}

}  // namespace ludo
