#include "ui/words/family_words.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "rules/standing.hpp"
#include "ui/words/names.hpp"

namespace ludo {
namespace {

/// The leader first. A bot is listed once it has won, or if it is the only opponent.
std::string wins_text(const RunningScore& score, const Seats& seats) {
  const ColourList seated = clockwise(taken(seats));
  std::vector<Colour> colours(seated.begin(), seated.end());
  std::ranges::stable_sort(colours, std::greater(),
                           [&](Colour colour) { return score.wins[colour]; });
  std::vector<std::string> parts;
  for (const Colour colour : colours) {
    if (seats[colour].is_human() || score.wins[colour] > 0 || seated.size() == 2)
      parts.push_back(fmt::format("{} {}", yard_name(seats, colour), score.wins[colour]));
  }
  return joined(parts, ", ");
}

std::string opponents_name(const NextOpponents& next) {
  if (next.newcomer) return yard_name(next.seats, *next.newcomer);
  return next.is_up ? tr("stronger bots") : tr("gentler bots");
}

}  // namespace

std::vector<std::string> tell_scores(const Family& family, const Seats& seats) {
  const RunningScore today = family.score(seats, true);
  const RunningScore ever = family.score(seats, false);
  std::vector<std::string> scores;
  if (today.games > 0)
    scores.push_back(tr("Wins today: {score}", "score"_a = wins_text(today, seats)));
  if (ever.games > today.games)
    scores.push_back(tr("Wins so far: {score}", "score"_a = wins_text(ever, seats)));
  return scores;
}

std::string tell_next_opponents(const NextOpponents& next) {
  const std::string name = opponents_name(next);
  if (!next.is_up) return tr("Tough games! How about one against {name}?", "name"_a = name);
  return trn("{count} win in a row! Ready for {name}?", "{count} wins in a row! Ready for {name}?",
             next.in_a_row, "count"_a = next.in_a_row, "name"_a = name);
}

std::string next_opponents_label(const NextOpponents& next) {
  return tr("play {name}", "name"_a = opponents_name(next));
}

std::vector<std::string> tell_head_starts(const Setup& setup) {
  std::vector<std::string> sentences;
  for (const Colour colour : all_colours) {
    if (const int pawns = setup.head_start[colour]; pawns > 0) {
      sentences.push_back(trn("{name} has a head start of {count} pawn.",
                              "{name} has a head start of {count} pawns.", pawns,
                              "name"_a = player_name(setup.seats, colour), "count"_a = pawns));
    }
  }
  return sentences;
}

std::vector<std::string> tell_stand_ins(const Game& game) {
  std::vector<std::string> sentences;
  for (const Colour colour : all_colours) {
    if (!game.players()[colour].is_human() || game.seat(colour).is_human()) continue;
    sentences.push_back(tr("The {bot} finished for {name}.",
                           "bot"_a = bot_in_a_sentence(game.seat(colour)),
                           "name"_a = player_name(game.players(), colour)));
  }
  return sentences;
}

}  // namespace ludo
