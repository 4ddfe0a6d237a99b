#include "game/model/scores.hpp"

#include <algorithm>
#include <compare>
#include <map>
#include <tuple>

#include "rules/squares.hpp"
#include "rules/standing.hpp"

namespace ludo {
namespace {

/// Compared member by member; more is better.
struct Achievement {
  bool won = false;
  int finished_early = 0;
  int home = 0;
  int distance = 0;

  friend auto operator<=>(const Achievement&, const Achievement&) = default;
};

Achievement achievement_of(const Rules& rules, const Position& position, Colour colour) {
  Achievement result{.won = winners(rules, position).contains(colour)};
  const ColourList& done = position.done();
  if (!rules.teams) {
    result.finished_early = static_cast<int>(done.end() - std::ranges::find(done, colour));
  }
  for (const Colour ally : all_colours) {
    if (!same_side(rules, colour, ally)) continue;
    result.home += pawns_home(rules, position, ally);
    for (const Progress pawn : position.pawns(ally)) result.distance += squares_gone(pawn);
  }
  return result;
}

int place_of(const Rules& rules, const Position& position, Colour colour) {
  const Achievement own = achievement_of(rules, position, colour);
  int ahead = 0;
  for (const Colour other : clockwise(position.seated())) {
    if (achievement_of(rules, position, other) > own) ++ahead;
  }
  return 1 + (rules.teams ? ahead / 2 : ahead);
}

}  // namespace

std::vector<Score> scores_of(const Game& game) {
  PerColour<Score> all;
  for (Score& score : all.values) score.dice.has_pairs = game.rules().dice_count == 2;
  for (const Play& play : game.plays()) {
    if (play.roll != no_roll) all[play.colour()].dice.add(play.roll);
    if (!play.move) continue;
    for (const Capture& capture : captures(game.rules(), play.before, *play.move)) {
      ++all[play.colour()].caught;
      ++all[capture.colour].lost;
    }
  }
  std::vector<Score> scores;
  for (const Colour colour : clockwise(game.position().seated())) {
    Score& score = scores.emplace_back(all[colour]);
    score.colour = colour;
    score.home = pawns_home(game.rules(), game.position(), colour);
    score.place = place_of(game.rules(), game.position(), colour);
  }
  std::ranges::stable_sort(scores, {}, &Score::place);
  return scores;
}

Seat main_player(const Game& game, Colour colour) {
  std::map<std::tuple<Seat::Kind, std::string, bool>, int> rolls;
  const Seat* leader = &game.seat(colour);
  int most = 0;
  for (const Play& play : game.plays()) {
    if (play.colour() != colour || play.roll == no_roll) continue;
    const Seat& seat = game.seats_at(play)[colour];
    const int count = ++rolls[{seat.kind, seat.name, seat.shadows_built_in}];
    if (count >= most) leader = &seat;
    most = std::max(most, count);
  }
  return *leader;
}

std::span<const Play> plays_until_won(const Game& game) {
  const auto later = std::ranges::partition_point(
      game.plays(), [&](const Play& play) { return winners(game.rules(), play.before).empty(); });
  return {game.plays().begin(), later};
}

}  // namespace ludo
