#include "ui/plain/plain_coach.hpp"

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "ui/plain/plain_dangers.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/move_words.hpp"

namespace ludo {

std::string plain_advice(const Game& game, const Advice& advice) {
  std::vector<std::string> rest;
  rest.reserve(advice.rest.size());
  for (const LaterMove& step : advice.rest) {
    rest.push_back(tr("the {step} from {place}", "step"_a = step.move.step,
                      "place"_a = place_text(game.rules(), *game.actor(), step.move.from)));
  }
  return tr("{move}, from {from} to {to}, {chance}.",
            "move"_a = move_name(game, advice.move).phrase,
            "from"_a = place_text(game.rules(), *game.actor(), advice.move.from),
            "to"_a = place_text(game.rules(), *game.actor(), advice.move.to),
            "chance"_a = win_text(advice.win)) +
         " " + tell_advice(game, advice, rest);
}

std::string plain_hint(const Game& game, const Coach& coach, const Hint& hint) {
  std::string text = fmt::format("{} {}\n", tr("The best move comes first."),
                                 joined(hint_notes(game, coach), " "));
  for (const Advice& advice : hint.moves) {
    text += fmt::format("  {}: {} {}\n", listed_index(game, advice.move) + 1,
                        plain_advice(game, advice), tell_standing(hint, advice));
  }
  return text;
}

std::string plain_chances(const Game& game, const Coach& coach) {
  return tell_chances(game, coach.chances(game.position(), game.roll())) +
         (coach.is_rough(game.position()) ? " " + tell_rough() : "") + "\n";
}

std::string plain_risks(const Game& game) {
  const Colour colour = *game.actor();
  std::string text;
  for (const auto& [pawn, risk] : Risks(game.rules(), game.position(), colour).in_reach()) {
    text += tr("The risk of being caught on {place} is {risk}.",
               "place"_a = place_text(game.rules(), colour, pawn),
               "risk"_a = risk_text(risk, game.seats())) +
            "\n";
  }
  if (text.empty()) text = tr("No pawn is in anyone's reach where it stands.") + "\n";
  for (int number = 1; const Move& move : listed_moves(game)) {
    text +=
        "  " +
        tr("The risk where move {number} ends: {risk}.", "number"_a = number++,
           "risk"_a = risk_text(risk_after(game.rules(), game.position(), move), game.seats())) +
        "\n";
  }
  return text;
}

}  // namespace ludo
