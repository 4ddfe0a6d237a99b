#include "ui/words/coach_words.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "rules/roll.hpp"
#include "ui/words/dice_words.hpp"
#include "ui/words/hand_words.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"

namespace ludo {

std::string win_text(double share) {
  constexpr double step = 0.001;
  const auto text = [](double shown) {
    return tr("{number}%", "number"_a = decimal_text(100 * shown, 1));
  };
  // Only a move that wins is certain, and no move loses for certain.
  if (share < step) return "<" + text(step);
  return share > 1 - step && share < 1 ? ">" + text(1 - step) : text(share);
}

std::string points_text(double share) {
  return tr("{number} points", "number"_a = decimal_text(100 * share, 1));
}

double shown_gap(double higher, double lower) {
  constexpr double steps = 1000;
  return (std::round(higher * steps) - std::round(lower * steps)) / steps;
}

std::string loss_word(double loss) {
  if (loss >= least_blunder) return tr("blunder");
  if (loss >= least_mistake) return tr("mistake");
  return loss >= least_real_loss ? tr("a little worse") : tr("about equal");
}

std::string tell_advice(const Game& game, const Advice& advice,
                        const std::vector<std::string>& later_steps) {
  std::vector<std::string> sentences;
  if (const Hand waste = waste_of(game, advice.move); !waste.empty())
    sentences.push_back(tell_waste(waste));
  const std::string why = why_text(advice, names_of(game.seats()));
  if (later_steps.empty()) {
    // TRANSLATORS: "it" is a move, and {why} is one or more clauses such as "brings a pawn home".
    sentences.push_back(tr("It {why}.", "why"_a = why));
  } else {
    sentences.push_back(tr("Then play {steps}.", "steps"_a = list_with_and(later_steps)));
    sentences.push_back(tr("In all, that {why}.", "why"_a = why));
  }
  return joined(sentences, " ");
}

std::vector<std::string> numbered_steps(const Game& game, const Advice& advice) {
  const std::vector<Progress> pawns = listed_pawns(game);
  std::vector<std::string> steps;
  for (auto later = advice.rest.begin(); later != advice.rest.end(); ++later) {
    const auto [move, origin] = *later;
    const auto index = std::ranges::find(pawns, origin) - pawns.begin();
    const Move& before = later == advice.rest.begin() ? advice.move : std::prev(later)->move;
    if (move.from == yard) {
      steps.push_back(tr("the {step} to come out", "step"_a = move.step));
      continue;
    }
    // A run of steps by one pawn is told as "4+3".
    std::string run = std::to_string(move.step);
    while (std::next(later) != advice.rest.end() && later->move.to != yard &&
           std::next(later)->move.from == later->move.to)
      run += "+" + std::to_string((++later)->move.step);
    if (move.from == before.to) {
      steps.push_back(tr("the {step} with the same pawn", "step"_a = run));
    } else if (index < std::ssize(pawns)) {
      // The numbers change as pawns pass each other, or have no move left.
      steps.push_back(tr("the {step} with the pawn that is now {number}", "step"_a = run,
                         "number"_a = index + 1));
    } else {
      steps.push_back(tr("the {step} with another pawn", "step"_a = run));
    }
  }
  return steps;
}

std::string tell_numbered_why(const Game& game, const Advice& advice) {
  const std::size_t number = pawn_index(game, advice.move) + 1;
  if (advice.rest.empty() &&
      steps_with(game.rules(), game.position(), advice.move.roll).list().size() == 1) {
    return tr("Move {number} {why}.", "number"_a = number,
              "why"_a = why_text(advice, names_of(game.seats())));
  }
  return tr("Pawn {number} takes the {step}.", "number"_a = number, "step"_a = advice.move.step) +
         " " + tell_advice(game, advice, numbered_steps(game, advice));
}

std::string tell_standing(const Hint& hint, const Advice& advice) {
  if (hint.moves.size() == 1) return tr("The only move.");
  if (hint.runner_up() == nullptr) return tr("Best, in any order.");
  if (hint.is_about_equal(hint.moves.back())) return tr("The moves are about equal.");
  const bool is_first = &advice == &hint.moves.front();
  if (!is_first && advice.end == hint.moves.front().end) return tr("The best, in another order.");
  if (hint.is_about_equal(advice))
    return is_first ? tr("Best, but about equal to the next.") : tr("About equal to the best.");
  const double gap =
      shown_gap(hint.moves.front().win, is_first ? hint.runner_up()->win : advice.win);
  const std::string points = points_text(gap);
  if (is_first) return tr("Best, by {points}.", "points"_a = points);
  if (gap >= least_blunder) return tr("A blunder: {points} worse.", "points"_a = points);
  if (gap >= least_mistake) return tr("A mistake: {points} worse.", "points"_a = points);
  return tr("A little worse: {points}.", "points"_a = points);
}

std::string advice_heading(const Game& game, const Advice& advice) {
  return tr("{number}: {move}, {chance}.", "number"_a = pawn_index(game, advice.move) + 1,
            "move"_a = listed_move_names(game)[listed_index(game, advice.move)].phrase,
            "chance"_a = win_text(advice.win));
}

std::vector<std::string> hint_notes(const Game& game, const Coach& coach) {
  const std::string name = player_name(game.seats(), *game.actor());
  std::vector<std::string> notes;
  if (game.rules().teams) {
    notes.push_back(tr("The figure is the chance that {name}'s team wins.", "name"_a = name));
  } else if (game.position().done().empty()) {
    notes.push_back(tr("The figure is the chance that {name} wins.", "name"_a = name));
  } else {
    notes.push_back(tr("The figure is the chance that {name} finishes next.", "name"_a = name));
  }
  if (coach.is_rough(game.position())) notes.push_back(tell_rough());
  return notes;
}

std::string tell_rough() {
  return tr("The coach knows these house rules less well, so its figures are rough.");
}

std::string tell_hint_needs_roll() {
  return tr("Roll first, and a hint will rank your moves.");
}

std::string tell_tutor(bool is_on) {
  return is_on ? tr("The tutor is on, and stops you before a blunder.") : tr("The tutor is off.");
}

std::string tell_objection(double loss) {
  return tr("Think again: that move gives away {points} of winning chance.",
            "points"_a = points_text(loss));
}

std::string tell_chances(const Game& game, const WinChances& chances) {
  std::vector<std::string> parts;
  for (const ColourSet side : sides_of(game.rules(), game.position())) {
    parts.push_back(player_names(game.seats(), side) + " " +
                    percent_text(chances[clockwise(side).front()]));
  }
  const std::string list = joined(parts, ", ");
  return winners(game.rules(), game.position()).empty()
             ? tr("Winning chances: {list}.", "list"_a = list)
             : tr("Chances to finish next: {list}.", "list"_a = list);
}

std::string risk_text(const Risk& risk, const Seats& seats) {
  if (risk.chance == 0) return trc("risk", "none");
  return tr("{percent} from {names}", "percent"_a = percent_text(risk.chance),
            "names"_a = player_names(seats, risk.hunters()));
}

}  // namespace ludo
