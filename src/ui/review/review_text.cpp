#include "ui/review/review_text.hpp"

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "rules/roll.hpp"
#include "ui/plain/plain_coach.hpp"
#include "ui/review/chance_chart.hpp"
#include "ui/themes.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/hand_words.hpp"
#include "ui/words/review_words.hpp"
#include "ui/words/skill_words.hpp"
#include "ui/words/story.hpp"

namespace ludo {
namespace {

std::string chart_text(const Reviewer& reviewer, bool ascii) {
  Grid grid({text_width, 13}, ascii);
  ChanceChart({{}, grid.size()}, reviewer)
      .draw(grid, make_theme(ThemeName::mono, ColourDepth::none, ascii));
  std::string text;
  for (int y = 0; y < grid.size().height; ++y) text += grid.row_text(y) + "\n";
  return text;
}

std::string chart_sentences(const Reviewer& reviewer) {
  constexpr std::size_t parts = 5;
  const std::size_t count = std::min(parts, reviewer.total());
  std::string text;
  for (std::size_t part = 1; part <= count; ++part) {
    const std::size_t play = (reviewer.total() - 1) * part / count;
    const Game game = game_at_choice(reviewer.game(), play);
    text += tr("Round {number}: {story}", "number"_a = game.round(),
               "story"_a = tell_chances(game, reviewer.review().chances[play])) +
            "\n";
  }
  return text;
}

std::string tell_skill(const PlayerReview& player) {
  const SkillTally& skill = player.skill;
  std::string text = tr("Skill is unrated: there were too few choices that mattered.");
  if (const auto rating = skill.rating()) {
    text =
        trn("Skill {rating}, {word}: {lost} points lost per choice, over {count} choice.",
            "Skill {rating}, {word}: {lost} points lost per choice, over {count} choices.",
            skill.choices, "rating"_a = *rating, "word"_a = skill_word(*rating),
            "lost"_a = decimal_text(100 * skill.lost_per_choice(), 2), "count"_a = skill.choices);
  }
  if (player.hinted_choices == 0) return text;
  return text + " " +
         trn("{count} choice followed a hint.", "{count} choices followed a hint.",
             player.hinted_choices, "count"_a = player.hinted_choices);
}

std::string ratings_text(const Review& review) {
  std::string text;
  for (const PlayerReview& player : review.players) {
    text +=
        reviewed_name(player) + "\n" + paragraph(tell_skill(player), text_width, "  ") +
        paragraph(tr("Luck of own rolls {luck}, {word}; of the others' rolls {others}.",
                     "luck"_a = gain_text(player.luck), "word"_a = luck_word(player.luck_rating()),
                     "others"_a = gain_text(player.luck_from_others)),
                  text_width, "  ");
  }
  return text;
}

std::string turning_points_text(const Reviewer& reviewer) {
  std::string text;
  for (int number = 1; const std::size_t play : reviewer.review().turning_points) {
    text += paragraph(tell_moment(reviewer.game(), play) + " " + tell_swing(reviewer, play),
                      text_width, fmt::format("  {}. ", number++));
  }
  return text.empty() ? text : "\n" + tr("Turning points") + "\n" + text;
}

std::string worst_move_text(const Reviewer& reviewer, std::size_t play) {
  const Game game = game_at_choice(reviewer.game(), play);
  const Hint hint = reviewer.coach().hint(game.position(), *game.roll());
  const Advice& made = hint.on(*reviewer.game().plays()[play].move);
  const auto line = [&](const std::string& text) { return paragraph(text, text_width, "    "); };
  return "  " +
         tr("Round {number}, roll {index} of the game, with a {roll}. {standing}",
            "number"_a = game.round(), "index"_a = reviewer.game().plays()[play].rolls,
            "roll"_a = steps_text(steps_with(game.rules(), game.position(), *game.roll())),
            "standing"_a = tell_standing(hint, made)) +
         "\n" + line(tr("Played: {move}", "move"_a = plain_advice(game, made.alone()))) +
         line(tr("Better: {move}", "move"_a = plain_advice(game, hint.moves.front())));
}

std::string worst_moves_text(const Reviewer& reviewer) {
  std::string text;
  for (const PlayerReview& player : reviewer.review().players) {
    if (player.worst_moves.empty()) continue;
    text += "\n" + tr("The worst moves of {name}", "name"_a = reviewed_name(player)) + "\n";
    for (const std::size_t play : player.worst_moves) text += worst_move_text(reviewer, play);
  }
  if (text.empty()) return text;
  return text + "\n" +
         paragraph(
             tr("To try one again, give its roll's number to \"ludo play --resume FILE --try-again ROLL\"."),
             text_width);
}

std::string choices_text(const Reviewer& reviewer, const PlayerReview& player) {
  std::string text;
  for (const RatedChoice& choice : reviewer.review().choices) {
    const Play& play = reviewer.game().plays()[choice.play];
    if (play.colour() != player.colour) continue;
    const ChoiceWords words = choice_words(reviewer, choice);
    const std::string line =
        tr("Roll {index}, {round}, {move}; {verdict}", "index"_a = play.rolls,
           "round"_a = words.moment, "move"_a = words.steps + ": " + words.move,
           "verdict"_a = words.verdict);
    text +=
        paragraph(line + (words.better.empty() ? "" : "; " + words.better) + ".", text_width, "  ");
  }
  if (text.empty()) return text;
  return "\n" + tr("Every choice of {name}", "name"_a = reviewed_name(player)) + "\n" + text;
}

/// People's come first, for whoever has to listen to it all.
std::string all_choices_text(const Reviewer& reviewer) {
  std::string text;
  for (const PlayerReview* player : people_first(reviewer.review()))
    text += choices_text(reviewer, *player);
  return text;
}

}  // namespace

std::string review_text(const Reviewer& reviewer, ChartStyle style) {
  if (reviewer.total() == 0) return tell_nothing_to_review() + "\n";
  const Game& game = reviewer.game();
  std::string text = paragraph(
      tell_game_so_far(game) + " " +
          (game.phase() == Phase::over ? tell_result(game) : tr("The game is not finished.")),
      text_width);
  if (reviewer.review().rough) text += paragraph(tell_rough(), text_width);
  text += "\n" + tr("Chances to win") + "\n" +
          (style == ChartStyle::sentences ? chart_sentences(reviewer)
                                          : chart_text(reviewer, style == ChartStyle::ascii));
  return text + "\n" + ratings_text(reviewer.review()) + "\n" +
         paragraph(explain_skill() + " " + explain_luck(), text_width) +
         turning_points_text(reviewer) + worst_moves_text(reviewer) + all_choices_text(reviewer);
}

}  // namespace ludo
