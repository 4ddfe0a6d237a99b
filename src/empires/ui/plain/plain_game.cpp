#include "empires/ui/plain/plain_game.hpp"

#include "base/formats/read_values.hpp"
#include "base/text/suggest.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "empires/game/seating.hpp"
#include "empires/ui/plain/plain_words.hpp"
#include "empires/ui/words/battle_words.hpp"
#include "empires/ui/words/order_words.hpp"
#include "empires/ui/words/reports.hpp"
#include "empires/ui/words/story.hpp"
#include "empires/ui/words/warnings.hpp"
#include "rules/words.hpp"
#include "ui/plain/plain_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/story.hpp"

namespace ludo::empires {
namespace {

std::string lesson_line(const World& world, Topic topic) {
  const Lesson lesson = lesson_on(*world.numbers, topic);
  return lesson.title + ". " + lesson.text + "\n";
}

Error no_such_choice(std::string_view word) {
  const auto meant = word.size() > 2 ? nearest_word(word, plain_commands()) : std::nullopt;
  return {tr("{word} is not a choice here.", "word"_a = in_quotes(word)) + " " +
          (meant ? tr("Did you mean {word}?", "word"_a = *meant)
                 : tr("Type choices for the list, or help."))};
}

Result<Choice> choice_with_key(const Prompt& prompt, std::string_view key) {
  const auto index = key.empty() ? prompt.highlight : prompt.index_of(folded(key));
  if (!index) return Failed(no_such_choice(key));
  return prompt.choices[*index];
}

Result<Option> option_with_amount(const Choice& choice, std::string_view amount) {
  if (amount.empty()) return choice.option();
  for (const Option& option : choice.options) {
    if (option.number > 0 && parse_int(amount) == option.number) return option;
  }
  if (choice.options.size() == 1) return bad_input(tr("That choice takes no other number."));
  return bad_input(tell_amounts(choice));
}

}  // namespace

PlainGame::PlainGame(Game& game, bool explains, bool rings_bell, bool is_at_terminal)
    : game_(game),
      tutorial_(game, explains),
      rings_bell_(rings_bell),
      told_(game.history().size()),
      undo_command_(is_at_terminal) {}

std::string PlainGame::introduction() const {
  std::string text = tr("This is Empires.") + "\n" + plain_seats(game_.seats());
  for (const Colour colour : turn_order(game_.world().seated)) {
    if (const auto civilisation = game_.world().empires[colour].civilisation)
      text += player_name(game_.seats(), colour) + ", " +
              tell_civilisation(*game_.world().numbers, *civilisation) + "\n";
  }
  if (!game_.history().empty()) {
    text += tr("The game goes on from round {number}. This came last:",
               "number"_a = game_.world().round) +
            "\n" + *plain_report(game_, "log");
  }
  if (count_people(game_.seats()) == 0 || game_.world().is_over) return text;
  return text + tr("Type the key of a choice, or help.") + "\n";
}

std::string PlainGame::news() {
  std::string text;
  for (; told_ < game_.history().size(); ++told_) {
    for (const LogEntry& log_entry : log_entries_of(game_, told_, Detail::full))
      text += player_name(game_.seats(), log_entry.colour) + ": " + log_entry.text + "\n";
    if (const auto& battle = game_.history()[told_].report.battle)
      text += tell_sides(game_.seats(), *battle) + "\n";
  }
  return text;
}

std::string PlainGame::greeting() {
  const World& world = game_.world();
  const std::pair turn(world.round, world.actor());
  if (std::exchange(greeted_, turn) == turn) return {};
  std::string text = tr("Round {number}: {name} to choose.", "number"_a = world.round,
                        "name"_a = name_and_colour(game_.seats(), world.actor())) +
                     "\n";
  for (const Warning& warning : warnings_for(world, game_.seats(), world.actor()))
    text += warning.text + "\n";
  return (rings_bell_ ? "\a" : "") + text;
}

/// Gives each detail of a city's choices only once: the list is long, and changes little.
void PlainGame::drop_known_details(Prompt& prompt) {
  for (Choice& choice : prompt.choices) {
    Option& option = choice.options[choice.dial];
    if (prompt.city && option.is_allowed() && choice.key != key_to_carry_on &&
        !described_.insert(option.label).second)
      option.detail.clear();
  }
}

std::string PlainGame::question() {
  if (std::exchange(has_asked_, true)) return {};
  const World& world = game_.world();
  Prompt prompt = prompt_for(game_, draft_);
  drop_known_details(prompt);
  std::string text = greeting();
  while (const auto topic = tutorial_.next_lesson(world, prompt.attack.has_value()))
    text += lesson_line(world, *topic);
  if (prompt.attack) {
    const Forecast forecast = *forecast_of(world, *prompt.attack);
    if (!forecast.odds) text += tell_sides(game_.seats(), forecast.battle) + "\n";
  } else if (prompt.units.empty()) {
    text += tr("You have {stores}.", "stores"_a = stores_text(world.empires[world.actor()])) + "\n";
  }
  return text + plain_choices(prompt);
}

Result<std::string> PlainGame::on_line(std::string_view line) {
  undo_command_.note_line();
  const auto hand_over = [&](Colour colour, std::string_view player) {
    return with_seat(game_.seats(), colour, player);
  };
  if (const auto outcome = seat_command_.on_line(line, game_.seats(), hand_over))
    return outcome->seats ? change_seats(*outcome->seats) : outcome->text;
  const FirstWord first(line);
  if (auto text = plain_report(game_, trimmed(line))) return *text;
  if (first.is("undo") || first.is("u")) return undo();
  if (first.is("repeat") || first.is("r")) return repeat();
  const Prompt prompt = prompt_for(game_, draft_);
  if (first.is("choices")) return plain_choices(prompt);
  if (first.is("about")) return choice_with_key(prompt, first.rest).map(plain_details);
  if (first.is("explain"))
    return lesson_line(game_.world(),
                       prompt.attack ? Topic::battle : topic_of(game_.world().turn.phase));
  return choose_by(first.word, first.rest);
}

Result<std::string> PlainGame::choose_by(std::string_view key, std::string_view amount) {
  const auto option =
      choice_with_key(prompt_for(game_, draft_), key).and_then([&](const Choice& choice) {
        return option_with_amount(choice, amount);
      });
  if (!option) return Failed(option.error());
  if (!option->is_allowed())
    return bad_input(tr("That can't be done.") + " " + option->explanation());
  const Chosen chosen = choose(game_, *option);
  draft_ = chosen.draft.value_or(Draft{});
  told_ = std::min(told_, game_.history().size());
  has_asked_ = false;
  return chosen.message.empty() ? "" : news() + chosen.message + "\n";
}

Result<std::string> PlainGame::repeat() {
  if (const auto order = next_standing_order(game_); !order)
    return bad_input(tell_stop(order.error()));
  draft_ = {};
  return choose_by(key_to_carry_on, "");
}

Result<std::string> PlainGame::undo() {
  if (!game_.can_undo()) return bad_input(tell_nothing_to_undo());
  if (auto question = undo_command_.question(tell_undo_extent(game_))) return *question;
  game_.undo();
  told_ = game_.history().size();
  draft_ = {};
  has_asked_ = false;
  return tell_taken_back(game_) + "\n";
}

std::string PlainGame::change_seats(const Seats& seats) {
  std::string text;
  for (const SeatChanged& change : seat_changes(game_.seats(), seats))
    text += tell_seat_change(change) + "\n";
  game_.change_seats(seats);
  draft_ = {};
  has_asked_ = false;
  return text;
}

void PlainGame::go_back() {
  if (game_.awaits_person()) draft_ = prompt_for(game_, draft_).back.value_or(draft_);
  has_asked_ = false;
}

std::string PlainGame::result() const {
  return tell_end(game_.world(), game_.players()) + "\n" + *plain_report(game_, "victory");
}

}  // namespace ludo::empires
