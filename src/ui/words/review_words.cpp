#include "ui/words/review_words.hpp"

#include <algorithm>
#include <cmath>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "rules/roll.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/dice_words.hpp"
#include "ui/words/hand_words.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/story.hpp"

namespace ludo {
namespace {

/// The mover's chance after the best move, and after the move played.
struct MoveChances {
  double best;
  double after;
};

std::optional<MoveChances> mistake_at(const Reviewer& reviewer, std::size_t play,
                                      const Hint* hint) {
  const RatedChoice* choice = reviewer.review().choice_at(play);
  if (choice == nullptr) return std::nullopt;
  const Move& move = *reviewer.game().plays()[play].move;
  const MoveChances mistake = hint != nullptr
                                  ? MoveChances{hint->moves.front().win, hint->on(move).win}
                                  : MoveChances{choice->best_win, choice->win};
  return shown_gap(mistake.best, mistake.after) >= least_mistake ? std::optional(mistake)
                                                                 : std::nullopt;
}

std::string tell_mistake(const Game& game, const Play& play, double before, MoveChances mistake) {
  const auto [best, after] = mistake;
  const std::string name = player_name(game.seats_at(play), play.colour());
  const std::string points = points_text(shown_gap(best, after));
  if (play.roll == no_roll) {
    return tr("The move gave away {points}, which took {name} from {best} to {after}.",
              "points"_a = points, "name"_a = name, "best"_a = win_text(best),
              "after"_a = win_text(after));
  }
  return tr(
      "The roll took {name} from {before} to {best}. The move gave away {points}, which left {after}.",
      "name"_a = name, "before"_a = win_text(before), "best"_a = win_text(best),
      "points"_a = points, "after"_a = win_text(after));
}

std::string tell_change(const Game& game, const Play& play, ColourSet side, double before,
                        double after) {
  return trn("{names} goes from {before} to {after}", "{names} go from {before} to {after}",
             side.size(), "names"_a = player_names(game.seats_at(play), side),
             "before"_a = percent_text(before), "after"_a = percent_text(after));
}

std::string tell_change(const Reviewer& reviewer, std::size_t play, ColourSet side) {
  const Colour colour = clockwise(side).front();
  const auto& chances = reviewer.review().chances;
  return tell_change(reviewer.game(), reviewer.game().plays()[play], side, chances[play][colour],
                     chances[play + 1][colour]);
}

}  // namespace

std::string gain_text(double share) {
  const long points = std::lround(100 * share);
  return points == 0 ? "0" : fmt::format("{:+}", points);
}

std::string luck_word(LuckRating luck_rating) {
  const std::array words{tr("very unlucky"), tr("unlucky"),
                         trc("neither lucky nor unlucky", "even"), tr("lucky"), tr("very lucky")};
  return words[static_cast<std::size_t>(luck_rating)];
}

std::string reviewed_name(const PlayerReview& player) {
  Seats seats;
  seats[player.colour] = player.seat;
  std::string name = player_name(seats, player.colour);
  if (player.seat.is_human()) return name;
  const std::string label = bot_label(player.seat);
  return has_own_name(player.seat) ? label : fmt::format("{} ({})", name, label);
}

std::string tell_moment(const Game& game, std::size_t play) {
  return tr("Round {number}: {story}", "number"_a = game.plays()[play].round,
            "story"_a = tell_play(game, game.plays()[play]));
}

std::string tell_swing(const Reviewer& reviewer, std::size_t play, const Hint* hint) {
  const Game& game = reviewer.game();
  const Review& review = reviewer.review();
  const Play& made = game.plays()[play];
  if (const auto mistake = mistake_at(reviewer, play, hint))
    return tell_mistake(game, made, review.chances[play][made.colour()], *mistake);
  auto sides = sides_of(game.rules(), made.before);
  const auto swing = [&](ColourSet side) { return review.swing(play, clockwise(side).front()); };
  std::ranges::sort(sides, std::greater(), swing);
  std::vector<std::string> changes;
  for (const ColourSet side : sides) {
    const Colour colour = clockwise(side).front();
    const bool is_notable =
        side == sides.front() || side == sides.back() || side.contains(made.colour());
    if (is_notable && percent_text(review.chances[play][colour]) !=
                          percent_text(review.chances[play + 1][colour]))
      changes.push_back(tell_change(reviewer, play, side));
  }
  if (changes.size() < 2)
    return changes.empty() ? tr("The chances stay as they were.") : changes.front() + ".";
  return tr("{gain}, and {loss}.",
            "gain"_a = joined(std::span(changes).first(changes.size() - 1), ", "),
            "loss"_a = changes.back());
}

std::string swing_in_brief(const Reviewer& reviewer, std::size_t play, const Hint& hint) {
  const Play& made = reviewer.game().plays()[play];
  if (const auto mistake = mistake_at(reviewer, play, &hint))
    return tell_change(reviewer.game(), made, {made.colour()}, mistake->best, mistake->after) + ".";
  const auto size_of_swing = [&](Colour colour) {
    // Between two sides the swings are equal but for rounding, and the mover's is told.
    return std::abs(reviewer.review().swing(play, colour)) * (colour == made.colour() ? 1.01 : 1);
  };
  const Colour most_moved = std::ranges::max(clockwise(made.before.seated()), {}, size_of_swing);
  return tell_change(reviewer, play, {most_moved}) + ".";
}

ChoiceWords choice_words(const Reviewer& reviewer, const RatedChoice& choice) {
  const Play& play = reviewer.game().plays()[choice.play];
  const Game game = game_awaiting({.variant = reviewer.game().setup().variant,
                                   .seats = reviewer.game().seats_at(play),
                                   .position = play.before},
                                  play.roll);
  const std::vector<MoveName> names = listed_move_names(game);
  const auto name_of = [&](const Move& move) { return names[listed_index(game, move)].phrase; };
  const double loss = shown_gap(choice.best_win, choice.win);
  ChoiceWords words{tr("round {number}", "number"_a = play.round),
                    steps_text(steps_with(game.rules(), play.before, play.roll)),
                    name_of(*play.move),
                    choice.win < choice.best_win ? loss_word(loss) : tr("best move")};
  if (loss >= least_real_loss) {
    words.figure = "-" + decimal_text(100 * loss, 1);
    words.verdict = words.figure + " " + words.verdict;
    words.better = tr("better: {move}", "move"_a = phrase_with_pawn(game, choice.best));
  }
  if (!play.unaided) words.verdict = tr("{verdict}, after a hint", "verdict"_a = words.verdict);
  return words;
}

std::string tell_nothing_to_review() {
  return tr("There is nothing to review: no roll was played for the win.");
}

std::string explain_skill() {
  return tr(
      "Skill goes by the winning chance that a player's choices lost: 100 is the coach's move every time, and 0 is no better than picking at random. Where the tutor stopped a move, that first pick counts; a choice after a hint doesn't.");
}

std::string explain_luck() {
  return tr(
      "Luck is the points of winning chance that a player's own rolls gained, beside average rolls. What the others' rolls did to the player, such as a catch, is counted apart.");
}

}  // namespace ludo
