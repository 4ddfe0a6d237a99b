#include "game/stats/family.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "bots/ladder.hpp"
#include "game/model/seat_bots.hpp"
#include "rules/standing.hpp"

namespace ludo {
namespace {

struct Entrant {
  std::string name;
  bool is_person;
  bool shadows_built_in;
  bool won;
};

/// The players of a game, each as a text that is the same in every game.
struct Lineup {
  explicit Lineup(const std::vector<Entrant>& entrants) {
    for (const Entrant& entrant : entrants) {
      // Letter case counts only where it tells two people at one table apart.
      const std::string folded_name = case_folded(entrant.name);
      const bool has_namesake = std::ranges::count_if(entrants, [&](const Entrant& other) {
                                  return other.is_person && case_folded(other.name) == folded_name;
                                }) > 1;
      const std::string& key = players.emplace_back((entrant.is_person ? "person " : "bot ") +
                                                    (has_namesake ? entrant.name : folded_name) +
                                                    (entrant.shadows_built_in ? " own" : ""));
      (entrant.is_person ? people : bots).insert(key);
      if (entrant.won) winners.insert(key);
      people_won = people_won || (entrant.won && entrant.is_person);
    }
  }

  std::multiset<std::string> company() const {
    auto all = people;
    if (people.size() == 1) all.insert(bots.begin(), bots.end());
    return all;
  }

  std::vector<std::string> players;  ///< in the order of the entrants
  std::multiset<std::string> people;
  std::multiset<std::string> bots;
  std::set<std::string> winners;
  bool people_won = false;
};

Lineup lineup_of(const Seats& seats, ColourSet won = {}) {
  std::vector<Entrant> entrants;
  for (const Colour colour : clockwise(taken(seats))) {
    entrants.push_back({recorded_name(seats, colour), seats[colour].is_human(),
                        seats[colour].shadows_built_in, won.contains(colour)});
  }
  return Lineup(entrants);
}

/// Not a colour's word, and not a second person of one name.
bool is_a_given_name(const std::string& name) {
  return !name.empty() && !parse_colour(name) &&
         std::ranges::none_of(all_colours, [&](Colour colour) {
           return name.ends_with(" (" + std::string(to_string(colour)) + ")");
         });
}

std::optional<NextOpponents> moved_on_ladder(const Seats& before, bool is_up, int in_a_row) {
  Seats seats = before;
  const auto ladder = ladder_names();
  const int step = is_up ? 1 : -1;
  std::optional<std::pair<long, Colour>> furthest;
  for (const Colour colour : all_colours) {
    const long rung = std::ranges::find(ladder, seats[colour].name) - ladder.begin();
    const auto is_rung = [&](long each) { return each >= 0 && each < std::ssize(ladder); };
    if (!is_stock_bot(seats[colour]) || !is_rung(rung) || !is_rung(rung + step)) continue;
    seats[colour].name = ladder[rung + step];
    if (!furthest || rung * step > furthest->first) furthest = {rung * step, colour};
  }
  if (!furthest) return std::nullopt;
  const bool is_new = std::ranges::count(before.values, seats[furthest->second]) == 0;
  return NextOpponents{is_up, in_a_row, seats,
                       is_new ? std::optional(furthest->second) : std::nullopt};
}

}  // namespace

void Family::add_earlier(const Summary& game, const std::string& played) {
  constexpr std::size_t most_people = 12;
  std::vector<Entrant> entrants;
  for (const SeatSummary& seat : game.seats) {
    const bool is_person = !seat.person.empty();
    entrants.push_back({is_person ? seat.person : seat.name, is_person,
                        !is_person && seat.shadows_built_in, seat.won});
    const auto is_same = [&](const std::string& name) {
      return case_folded(name) == case_folded(seat.person);
    };
    if (people_.size() < most_people && is_a_given_name(seat.person) &&
        std::ranges::none_of(people_, is_same))
      people_.push_back(seat.person);
  }
  const Lineup lineup(entrants);
  if (!game.finished || game.practice || game.set_up || lineup.people.empty() ||
      !counted_.insert(game.id + game.ending).second)
    return;
  outcomes_[lineup.company()].push_back(
      {lineup.bots, lineup.winners, played >= today_since_, lineup.people_won});
}

void Family::add_latest(const Game& game) {
  if (game.phase() != Phase::over || game.setup().position) return;
  const Lineup lineup = lineup_of(game.players(), winners(game.rules(), game.position()));
  if (lineup.people.empty()) return;
  std::vector<Outcome>& outcomes = outcomes_[lineup.company()];
  outcomes.insert(outcomes.begin(), {lineup.bots, lineup.winners, true, lineup.people_won});
}

const std::vector<Family::Outcome>& Family::outcomes_of(const Seats& seats) const {
  static const std::vector<Outcome> none;
  const auto found = outcomes_.find(lineup_of(seats).company());
  return found != outcomes_.end() ? found->second : none;
}

RunningScore Family::score(const Seats& seats, bool only_today) const {
  std::map<Player, Colour> colours;
  const Lineup lineup = lineup_of(seats);
  for (std::size_t i = 0; i < lineup.players.size(); ++i)
    colours.emplace(lineup.players[i], clockwise(taken(seats))[i]);
  RunningScore score;
  for (const Outcome& outcome : outcomes_of(seats)) {
    if (only_today && !outcome.is_today) continue;
    ++score.games;
    for (const auto& [player, colour] : colours)
      score.wins[colour] += outcome.winners.contains(player) ? 1 : 0;
  }
  return score;
}

std::optional<NextOpponents> Family::next_opponents(const Seats& seats) const {
  constexpr int few = 3;
  const Lineup lineup = lineup_of(seats);
  const std::vector<Outcome>& outcomes = outcomes_of(seats);
  if (outcomes.empty()) return std::nullopt;
  const bool is_up = outcomes.front().people_won;
  const auto end = std::ranges::find_if(outcomes, [&](const Outcome& outcome) {
    return outcome.bots != lineup.bots || outcome.people_won != is_up;
  });
  const auto in_a_row = static_cast<int>(end - outcomes.begin());
  // The side with more players wins more often by luck alone.
  const auto surplus =
      static_cast<int>((std::ssize(lineup.people) - std::ssize(lineup.bots)) * (is_up ? 1 : -1));
  if (in_a_row < few + std::max(0, surplus)) return std::nullopt;
  return moved_on_ladder(seats, is_up, in_a_row);
}

}  // namespace ludo
