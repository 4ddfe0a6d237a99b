#include "coach/coach_json.hpp"

#include <cmath>

#include <nlohmann/json.hpp>

#include "base/formats/json.hpp"
#include "game/saves/record.hpp"

namespace ludo {
namespace {

constexpr std::array luck_words{"very unlucky", "unlucky", "even", "lucky", "very lucky"};

double rounded(double share) {
  constexpr double steps = 1e6;
  // Adding zero turns a -0.0 into 0.0.
  return (std::round(share * steps) / steps) + 0.0;
}

Json move_json(const Move& move) {
  return {{"from", move.from}, {"step", move.step}, {"to", move.to}};
}

Json advice_json(const Hint& hint, const Advice& advice, const Names& names) {
  Json object = move_json(advice.move);
  object.update({{"win", rounded(advice.win)},
                 {"why", why_text(advice, names)},
                 {"risk", rounded(advice.risk)},
                 {"about_equal", hint.is_about_equal(advice)}});
  for (const LaterMove& later : advice.rest) object["then"].push_back(move_json(later.move));
  return object;
}

Json moment_json(const Game& game, std::size_t index) {
  const Play& play = game.plays()[index];
  Json object{{"index", index}, {"round", play.round}, {"colour", to_string(play.colour())}};
  object.update(play_json(play));
  return object;
}

Json mistake_json(const Reviewer& reviewer, std::size_t index, const Names& names) {
  const Play& play = reviewer.game().plays()[index];
  const Hint hint = reviewer.coach().hint(play.before, play.roll);
  Json object = moment_json(reviewer.game(), index);
  object["loss"] = rounded(reviewer.review().losses[index]);
  object["played"] = advice_json(hint, hint.on(*play.move), names);
  object["best"] = advice_json(hint, hint.moves.front(), names);
  return object;
}

Json player_json(const Reviewer& reviewer, const PlayerReview& player, const Names& names) {
  Json mistakes = Json::array();
  for (const std::size_t play : player.worst_moves)
    mistakes.push_back(mistake_json(reviewer, play, names));
  const auto rating = player.skill.rating();
  return {{"colour", to_string(player.colour)},
          {"name", player.seat.name.empty() ? to_string(player.colour) : player.seat.name},
          {"kind", player.seat.is_human() ? "human" : "bot"},
          {"skill", rating ? Json(*rating) : Json()},
          {"choices", player.skill.choices},
          {"hinted_choices", player.hinted_choices},
          {"lost_per_choice", rounded(player.skill.lost_per_choice())},
          {"luck", rounded(player.luck)},
          {"luck_rating", luck_words[static_cast<std::size_t>(player.luck_rating())]},
          {"luck_from_others", rounded(player.luck_from_others)},
          {"mistakes", mistakes}};
}

Json shares_json(const Review& review, std::size_t index) {
  Json object;
  for (const PlayerReview& player : review.players)
    object[to_string(player.colour)] = rounded(review.chances[index][player.colour]);
  return object;
}

}  // namespace

std::string hint_json(const Hint& hint, bool rough, const Names& names) {
  Json moves = Json::array();
  for (const Advice& advice : hint.moves) moves.push_back(advice_json(hint, advice, names));
  return json_text({{"moves", moves}, {"rough", rough}}) + "\n";
}

std::string review_json(const Reviewer& reviewer, const Names& names) {
  const Review& review = reviewer.review();
  Json players = Json::array();
  for (const PlayerReview& player : review.players)
    players.push_back(player_json(reviewer, player, names));
  Json points = Json::array();
  for (const std::size_t play : review.turning_points) {
    Json point = moment_json(reviewer.game(), play);
    point["before"] = shares_json(review, play);
    point["after"] = shares_json(review, play + 1);
    points.push_back(std::move(point));
  }
  Json choices = Json::array();
  for (const RatedChoice& choice : review.choices) {
    const Play& play = reviewer.game().plays()[choice.play];
    choices.push_back(moment_json(reviewer.game(), choice.play));
    choices.back().update({{"loss", rounded(review.losses[choice.play])},
                           {"best", move_json(choice.best)},
                           {"hinted", !play.unaided}});
  }
  Json chances = Json::array();
  for (std::size_t index = 0; index < review.chances.size(); ++index)
    chances.push_back(shares_json(review, index));
  const Json all{{"rough", review.rough}, {"rolls", reviewer.total_rolls()},
                 {"players", players},    {"turning_points", points},
                 {"choices", choices},    {"chances", chances}};
  return json_text(all) + "\n";
}

}  // namespace ludo
