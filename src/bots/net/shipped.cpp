#include "bots/net/shipped.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <mutex>
#include <stdexcept>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "bots/net/net_file.hpp"
#include "bots/net/rule_facts.hpp"
#include "rules/dice_faces.hpp"
#include "rules/options.hpp"
#include "rules/presets.hpp"
#include "rules/standing.hpp"

namespace ludo {
namespace {

/// How much a difference in an option misleads a net. An option that is not listed counts 1.
constexpr auto option_weights = std::to_array<std::pair<std::string_view, int>>({
    {"board", 1000},
    {"dice_count", 500},
    {"capture_first", 5},
    {"capture_goes_home", 5},
    {"capture_bonus", 5},
    {"save_sixes", 2},
    {"goal_bonus", 2},
    {"stacking", 5},
    {"star_squares", 5},
    {"safe_squares", 5},
    {"entry_rolls", 2},
    {"roll_again_on", 2},
    // The options from here on change nothing in how to play, or are weighed apart.
    {"first_player", 0},
    {"start_out", 0},
    {"pawns_out", 0},
    {"play_on", 0},
    {"teams", 0},
    {"pawns", 0},
    {"pawns_to_win", 0},
});

/// Beyond this distance from the nearest preset, an all-round net does better.
constexpr int furthest_for_preset = 4;
/// Beyond this one, chances were measured to miss more often and by more.
constexpr int furthest_well_known = 14;

int distance_between(const Rules& trained, const Rules& rules) {
  // A net can be shown fewer pawns than it knows, but not more.
  const int unseen_pawns = std::max(pawns_needed(rules) - trained.pawns, 0);
  const bool same_race =
      trained.pawns == rules.pawns && pawns_needed(trained) == pawns_needed(rules);
  int distance = (100 * unseen_pawns) + (same_race ? 0 : 5);
  // Each of these makes another game, and raises its option's 1 to 5.
  for (const auto has_effect : {can_backfire, must_open_blockades, fills_finish_in_order})
    distance += has_effect(rules) && !has_effect(trained) ? 4 : 0;
  for (const Option* option : changed_options(trained, rules)) {
    const auto* weight = std::ranges::find_if(
        option_weights, [&](const auto& entry) { return entry.first == option->name; });
    distance += weight != option_weights.end() ? weight->second : 1;
  }
  return distance;
}

const Preset& most_similar_preset(const Rules& rules) {
  return *std::ranges::min_element(
      all_presets(), {}, [&](const Preset& each) { return distance_between(each.rules, rules); });
}

int distance_from_presets(const Rules& rules) {
  return distance_between(most_similar_preset(rules).rules, rules);
}

/// Built-in nets for spare pawns exist only for the commonest rules, to keep the program small.
bool has_net_for_spares(const Rules& rules) {
  return rules.board == Board::ring52 && !has_two_dice(rules) && !rules.capture_first;
}

/// Whether spare pawns can hold a blockade for longer than the net foresees. The other pawns never
/// run out of moves if they bounce, which misleads every net. Else they soon do on the small board.
bool has_unforeseen_blockades(const Rules& rules) {
  if (rules.stacking != Stacking::blockade || rules.open_blockade || spare_pawns_of(rules) == 0)
    return false;
  return rules.overshoot == Overshoot::bounce ||
         (rules.board != Board::ring40 && !has_net_for_spares(rules));
}

std::string_view ending_for_spares(const Rules& rules, NetScope scope) {
  if (spare_pawns_of(rules) == 0) return "";
  if (scope == NetScope::duel) return "-one-home";
  return has_net_for_spares(rules) ? "-spares" : "";
}

std::shared_ptr<const Net> read_shipped(const std::string& name) {
  const auto file = std::ranges::find(shipped_files(), name, &ShippedFile::name);
  auto net = parse_net(file != shipped_files().end() ? file->bytes : "");
  if (!net) throw std::logic_error("the built-in net " + name + ": " + net.error().message);
  return *net;
}

}  // namespace

std::shared_ptr<const Net> nearest_net(const Rules& rules, int players, NetScope scope) {
  const std::string name =
      scope == NetScope::one_game
          ? fmt::format("{}-{}", most_similar_preset(rules).name,
                        rules.teams ? "teams" : std::to_string(players))
          : fmt::format("{}-{}{}{}{}{}", scope == NetScope::duel ? "duel" : "all-round",
                        track_of(rules.board).squares, rules.capture_first ? "-capture-first" : "",
                        has_two_dice(rules) ? "-two-dice" : "", rules.teams ? "-teams" : "",
                        ending_for_spares(rules, scope));

  static std::mutex mutex;
  static std::map<std::string, std::shared_ptr<const Net>> nets;
  const std::scoped_lock lock(mutex);
  std::shared_ptr<const Net>& net = nets[name];
  if (!net) net = read_shipped(name);
  return net;
}

NetScope scope_for(const Rules& rules, int players) {
  const int distance = distance_from_presets(rules);
  if (is_duel(rules, players) && distance > 0) return NetScope::duel;
  return distance <= furthest_for_preset ? NetScope::one_game : NetScope::all_round;
}

bool are_wild(const Rules& rules) {
  const int furthest = rules.capture_goes_home ? furthest_for_preset : furthest_well_known;
  return distance_from_presets(rules) > furthest || has_unforeseen_blockades(rules);
}

}  // namespace ludo
