#include "ui/words/hand_words.hpp"

#include <vector>

#include <fmt/format.h>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "rules/turn.hpp"

namespace ludo {
namespace {

enum class StepSource : std::uint8_t { die, capture, goal, either };

StepSource source_of(const Rules& rules, int step) {
  if (step == rules.capture_bonus)
    return step == rules.goal_bonus ? StepSource::either : StepSource::capture;
  return step == rules.goal_bonus ? StepSource::goal : StepSource::die;
}

std::string hand_label(const Rules& rules, Hand steps) {
  if (steps.list().size() > 1) return tr("To play:");
  // TRANSLATORS: a number follows each of these, and they have at most 17 letters.
  switch (source_of(rules, steps.shortest())) {
    case StepSource::capture: return tr("For the catch:");
    case StepSource::goal: return tr("For getting home:");
    case StepSource::either: return tr("Bonus:");
    case StepSource::die: break;
  }
  return steps.shortest() == long_six ? tr("All out: 6 counts") : tr("To play:");
}

}  // namespace

std::vector<std::string> step_words(Hand steps) {
  std::vector<std::string> numbers;
  for (const int step : steps.list()) numbers.insert(numbers.begin(), std::to_string(step));
  return numbers;
}

std::string steps_text(Hand steps) {
  return list_with_and(step_words(steps));
}

std::optional<HandText> hand_text(const Rules& rules, const Position& position,
                                  std::optional<Roll> roll) {
  if (!position.turn() || (roll && is_forfeited(rules, position, *roll))) return std::nullopt;
  if (!position.steps().empty()) roll = no_roll;
  Hand steps;
  if (roll && !is_saved(rules, position, *roll)) {
    steps = steps_with(rules, position, *roll);
    if (*roll != no_roll && steps == Hand{roll->pips}) return std::nullopt;
    return HandText{hand_label(rules, steps), steps};
  }
  if (rules.save_sixes) steps.add(6, position.sixes() + (roll ? 1 : 0));
  return steps.empty() ? std::nullopt : std::optional(HandText{tr("Saved:"), steps});
}

std::string tell_roll(const std::string& name, Roll roll) {
  if (roll == no_roll) return tr("{name} plays on", "name"_a = name);
  return tr("{name} rolled {roll}", "name"_a = name, "roll"_a = roll_text(roll));
}

// TRANSLATORS: each of these is the {lead} of a sentence such as "{lead} and comes out."
std::string step_lead(const Rules& rules, const Position& position, const Move& move,
                      const std::string& name) {
  const int step = move.step;
  const std::string roll = roll_text(move.roll);
  if (uses_both_dice(rules, position, move)) {
    if (move.roll == no_roll) return tr("{name} plays both dice", "name"_a = name);
    return tr("{name} rolls {roll}, plays both dice", "name"_a = name, "roll"_a = roll);
  }
  if (move.roll != no_roll) {
    const std::size_t steps = steps_with(rules, position, move.roll).list().size();
    if (is_double(move.roll) && steps > 2)
      return tr("{name} rolls {roll}, gets the bottom faces too, plays a {step}", "name"_a = name,
                "roll"_a = roll, "step"_a = step);
    if (is_double(move.roll))
      return tr("{name} rolls {roll}, plays one {step}", "name"_a = name, "roll"_a = roll,
                "step"_a = step);
    if (steps > 1 && after_move(rules, position, move).sequel != Sequel::next_step)
      return tr("{name} rolls {roll}, plays the {step}", "name"_a = name, "roll"_a = roll,
                "step"_a = step);
    if (steps > 1)
      return tr("{name} rolls {roll}, plays the {step} first", "name"_a = name, "roll"_a = roll,
                "step"_a = step);
    return step == move.roll.pips
               ? tr("{name} rolls {roll}", "name"_a = name, "roll"_a = roll)
               : tr("{name} rolls 6, which counts 7 with all pawns out,", "name"_a = name);
  }
  switch (source_of(rules, step)) {
    case StepSource::capture:
      return tr("{name} takes the {step} for the catch", "name"_a = name, "step"_a = step);
    case StepSource::goal:
      return tr("{name} takes the {step} for getting home", "name"_a = name, "step"_a = step);
    case StepSource::either:
      return tr("{name} takes the bonus of {step}", "name"_a = name, "step"_a = step);
    case StepSource::die: break;
  }
  return tr("{name} plays the {step}", "name"_a = name, "step"_a = step);
}

std::string step_text(const Rules& rules, const Position& position, const Move& move) {
  if (!uses_both_dice(rules, position, move)) return std::to_string(move.step);
  const int lower = steps_with(rules, position, move.roll).shortest();
  return fmt::format("{}+{}", move.step - lower, lower);
}

std::string third_roll_text(const Rules& rules) {
  // TRANSLATORS: each of these is the {third} of a sentence such as "{name} rolls {third} in a
  // row".
  if (!has_two_dice(rules)) return tr("a third six");
  return rules.roll_again_on.contains(Bonus::any_double) ? tr("a third double")
                                                         : tr("a third double six");
}

std::string tell_waste(Hand steps) {
  return tr("That wastes the {steps}, which another move would let you play.",
            "steps"_a = steps_text(steps));
}

ColourSet yet_to_catch(const Rules& rules, const Position& position) {
  ColourSet colours;
  for (const Colour colour : clockwise(position.seated())) {
    if (goes_round_again(rules, position, colour) && !is_done(position, colour))
      colours.insert(colour);
  }
  return colours;
}

std::string tell_stake(const Rules& rules, const Position& position) {
  if (position.sixes() < max_sixes) return {};
  if (rules.save_sixes) return tr("A third six would lose the two that are saved.");
  if (!pawn_at_stake(rules, position)) return {};
  const std::string third = third_roll_text(rules);
  return rules.third_six == ThirdSix::send_last
             ? tr("Beware: {third} would send the pawn moved last to its yard.", "third"_a = third)
             : tr("Beware: {third} would send the front pawn to its yard.", "third"_a = third);
}

}  // namespace ludo
