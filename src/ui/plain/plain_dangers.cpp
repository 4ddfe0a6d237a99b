#include "ui/plain/plain_dangers.hpp"

#include <algorithm>
#include <set>

#include "base/text/translate.hpp"
#include "rules/dice_faces.hpp"
#include "rules/squares.hpp"
#include "rules/standing.hpp"
#include "rules/threats.hpp"
#include "ui/words/names.hpp"

namespace ludo {
namespace {

/// "Green with a 2 or 5, or Blue with a 6", or nothing if no roll catches that pawn.
std::string catchers_text(const Game& game, const Position& position, Progress pawn) {
  const auto threats = threats_to(game.rules(), position, *game.actor(), pawn);
  std::vector<std::string> parts;
  for (const Colour colour : all_colours) {
    std::set<int> dice;
    std::set<int> sums;
    std::set<std::string> whole_rolls;
    for (const Threat& threat : threats) {
      if (threat.by != colour) continue;
      if (threat.way == Threat::By::whole_roll) {
        whole_rolls.insert(roll_text(threat.roll));
      } else {
        (threat.way == Threat::By::die ? dice : sums).insert(threat.pips);
      }
    }
    std::vector<std::string> rolls;
    rolls.reserve(dice.size() + whole_rolls.size() + sums.size());
    for (const int pips : dice) rolls.push_back(std::to_string(pips));
    rolls.insert(rolls.end(), whole_rolls.begin(), whole_rolls.end());
    for (const int pips : sums) {
      // TRANSLATORS: it follows "Green with a".
      if (!dice.contains(pips)) rolls.push_back(tr("total of {pips}", "pips"_a = pips));
    }
    if (!rolls.empty())
      parts.push_back(tr("{name} with a {rolls}", "name"_a = player_name(game.seats(), colour),
                         "rolls"_a = list_with_or(rolls)));
  }
  return parts.empty() ? "" : list_with_or(parts);
}

/// Where the colour on turn has pawns between yard and home, the foremost first.
std::vector<Progress> places_under_way(const Game& game) {
  std::vector<Progress> places;
  if (!game.first_player() || !game.actor()) return places;
  for (const Progress pawn : game.position().pawns(*game.actor())) {
    const bool under_way = pawn != yard && !track_of(game.rules().board).is_home(pawn);
    if (under_way && std::ranges::count(places, pawn) == 0) places.insert(places.begin(), pawn);
  }
  return places;
}

/// Two rolls' worth of squares.
constexpr int neighbour_distance = 12;

std::string tell_pawns_ahead(const Game& game, Colour colour, Progress theirs, int distance) {
  const std::string name = player_name(game.seats(), colour);
  switch (shelter_of(game.rules(), game.position(), colour, theirs)) {
    case Shelter::none:
      return tr("{name} is {distance} ahead", "name"_a = name, "distance"_a = distance);
    case Shelter::blockade:
      return tr("{name}'s blockade is {distance} ahead", "name"_a = name, "distance"_a = distance);
    default:
      return tr("{name} stands safe {distance} ahead", "name"_a = name, "distance"_a = distance);
  }
}

/// The opponents on a pawn's way or on its heels, after a space. Catchers have been told already.
std::string neighbours_text(const Game& game, Progress pawn) {
  const Track track = track_of(game.rules().board);
  const Colour colour = *game.actor();
  const auto threats = threats_to(game.rules(), game.position(), colour, pawn);
  const auto goes_round = [&](Colour each) {
    return goes_round_again(game.rules(), game.position(), each);
  };
  std::vector<std::string> parts;
  for (int distance = 1; distance <= neighbour_distance; ++distance) {
    for (const Colour other : clockwise(game.position().seated())) {
      if (same_side(game.rules(), colour, other)) continue;
      const auto ahead = as_progress_of(track, other, colour,
                                        walk_from(track, pawn, distance, goes_round(colour)));
      if (ahead && pawns_at(game.position(), other, *ahead) > 0)
        parts.push_back(tell_pawns_ahead(game, other, *ahead, distance));
      const auto here = as_progress_of(track, other, colour, pawn);
      const auto is_behind = [&](Progress theirs) {
        const auto is_told = [&](const Threat& each) {
          return each.by == other && each.from == theirs;
        };
        return squares_between(track, theirs, *here, goes_round(other)) == distance &&
               std::ranges::none_of(threats, is_told);
      };
      if (here && std::ranges::any_of(game.position().pawns(other), is_behind)) {
        parts.push_back(tr("{name} is {distance} behind",
                           "name"_a = player_name(game.seats(), other), "distance"_a = distance));
      }
    }
  }
  return parts.empty() ? "" : " " + list_with_and(parts) + ".";
}

/// The nearest star and safe square that one roll reaches, each after a space.
std::string landmarks_text(const Rules& rules, Progress pawn, bool goes_round) {
  const auto distance_to = [&](bool (*is_marked)(const Rules&, Progress)) {
    for (int distance = 1; distance <= die_faces * rules.dice_count; ++distance) {
      if (is_marked(rules, walk_from(track_of(rules.board), pawn, distance, goes_round)))
        return distance;
    }
    return 0;
  };
  std::string text;
  if (const int star = distance_to(is_star_square))
    text += " " + tr("A star is {distance} ahead.", "distance"_a = star);
  if (const int safe = distance_to(is_safe_square))
    text += " " + tr("A safe square is {distance} ahead.", "distance"_a = safe);
  return text;
}

}  // namespace

int square_number(const Rules& rules, Colour colour, Progress progress) {
  const Track track = track_of(rules.board);
  if (rules.board == Board::ring68) return printed_number(track.ring_square(colour, progress));
  return progress == behind_start ? track.squares : progress;
}

std::string place_text(const Rules& rules, Colour colour, Progress progress) {
  const Track track = track_of(rules.board);
  // TRANSLATORS: each of these places follows "from", "to" and "on" in other messages.
  if (progress == yard) return tr("the yard");
  if (track.is_shared(progress))
    return tr("square {number}", "number"_a = square_number(rules, colour, progress));
  if (!track.is_home(progress))
    return tr("lane square {number}", "number"_a = progress - track.ring_end);
  if (track.home == track.last) return trc("place", "home");
  return tr("home square {number}", "number"_a = progress - track.ring_end);
}

std::string plain_outlook(const Game& game) {
  const Track track = track_of(game.rules().board);
  std::string text;
  for (const Progress pawn : places_under_way(game)) {
    const int left = squares_to_home(track, pawn);
    const bool goes_round = goes_round_again(game.rules(), game.position(), *game.actor());
    const std::string name = player_name(game.seats(), *game.actor());
    const std::string place = place_text(game.rules(), *game.actor(), pawn);
    text += goes_round && track.is_shared(pawn)
                ? tr("{name} on {place} can't go home before a catch.", "name"_a = name,
                     "place"_a = place)
                : trn("{name} on {place} is {count} square from home.",
                      "{name} on {place} is {count} squares from home.", left, "name"_a = name,
                      "place"_a = place, "count"_a = left);
    text += " ";
    if (const std::string catchers = catchers_text(game, game.position(), pawn);
        !catchers.empty()) {
      text += tr("It could be caught by {catchers}.", "catchers"_a = catchers);
    } else if (!is_exposed(game.rules(), game.position(), *game.actor(), pawn)) {
      text += tr("It is safe there.");
    } else {
      text += tr("No single roll catches it.");
    }
    text += neighbours_text(game, pawn) + landmarks_text(game.rules(), pawn, goes_round) + "\n";
  }
  return text;
}

std::string plain_warnings(const Game& game) {
  std::string text;
  for (const Progress pawn : places_under_way(game)) {
    const std::string catchers = catchers_text(game, game.position(), pawn);
    if (catchers.empty()) continue;
    text += tr("{name} on {place} could be caught by {catchers}.",
               "name"_a = player_name(game.seats(), *game.actor()),
               "place"_a = place_text(game.rules(), *game.actor(), pawn), "catchers"_a = catchers) +
            "\n";
  }
  return text;
}

std::string plain_dangers_of(const Game& game, const Move& move) {
  if (move.backfired()) return " " + tr("It would land on a safe pawn.");
  const Position next = after_move(game.rules(), game.position(), move).next;
  std::string text;
  if (const std::string catchers = catchers_text(game, next, move.to); !catchers.empty()) {
    text = " " + tr("It could be caught there by {catchers}.", "catchers"_a = catchers);
  } else if (!catchers_text(game, game.position(), move.from).empty()) {
    text = " " + tr("It escapes: no single roll catches it there.");
  }
  // The move may also break up a pair, make a pair, or catch a pawn that was a threat.
  for (const Progress other : places_under_way(game)) {
    if (other == move.from && pawns_at(game.position(), *game.actor(), other) == 1) continue;
    const std::string before = catchers_text(game, game.position(), other);
    const std::string after = catchers_text(game, next, other);
    const std::string place = place_text(game.rules(), *game.actor(), other);
    if (before.empty() && !after.empty())
      text += " " + tr("It leaves the pawn on {place} open to {catchers}.", "place"_a = place,
                       "catchers"_a = after);
    if (!before.empty() && after.empty())
      text += " " + tr("No single roll then catches the pawn on {place}.", "place"_a = place);
  }
  return text;
}

}  // namespace ludo
