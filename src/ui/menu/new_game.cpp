#include "ui/menu/new_game.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/model/game_length.hpp"
#include "game/model/seats.hpp"
#include "rules/presets.hpp"
#include "rules/standing.hpp"
#include "rules/words.hpp"
#include "ui/menu/menu_layout.hpp"
#include "ui/play/pace.hpp"
#include "ui/words/names.hpp"
#include "ui/words/option_words.hpp"

namespace ludo {
namespace {

// The rows are the start button, the seats, the rules choices, the house rules and the dice.
constexpr int start_row = 0;
constexpr int first_seat_row = 3;
constexpr int first_rules_row = first_seat_row + all_colours.size() + 2;

std::string summary_of_own(const Rules& rules) {
  const Preset& nearest = nearest_preset(rules);
  if (nearest.rules == rules) return tr("The same as {preset}.", "preset"_a = nearest.name);
  return tr("Like {preset}. {changes}.", "preset"_a = nearest.name,
            "changes"_a = tell_changes(nearest.rules, rules));
}

NewGame::RulesChoice saved_choice(const SavedRules& saved) {
  return {saved.name, saved.rules.map(summary_of_own).value_or(tr("This file can't be read.")),
          saved.rules, true};
}

std::size_t index_of_choice(const NewGame& screen, const std::string& name) {
  const auto found = std::ranges::find(
      screen.choices, case_folded(name),
      [](const NewGame::RulesChoice& choice) { return case_folded(choice.name); });
  return found - screen.choices.begin();
}

/// What the chosen rules were before any house rules.
Rules base_rules(const NewGame& screen) {
  return screen.choices[index_of_choice(screen, screen.variant.name)].rules.value_or(
      screen.variant.rules);
}

Setup chosen_setup(const NewGame& screen) {
  return {.variant = screen.variant, .seats = screen.players.seats(), .dice = screen.dice};
}

std::optional<int> rolls_for(const NewGame& screen, const Rules& rules) {
  const Setup setup{.variant = {"", rules}, .seats = screen.players.seats()};
  return check_lobby_seats(setup) ? std::optional(typical_rolls(rules, taken(setup.seats)))
                                  : std::nullopt;
}

/// One choice at a time and after the screen is drawn, since all at once would hold up a key.
void estimate_next_length(NewGame& screen) {
  if (screen.choices_timed == screen.choices.size()) return;
  NewGame::RulesChoice& choice = screen.choices[screen.choices_timed++];
  choice.rolls = choice.rules ? rolls_for(screen, *choice.rules) : std::nullopt;
}

std::string length_text(const NewGame& screen, std::optional<int> rolls) {
  if (!rolls) return {};
  const int minutes = typical_minutes(*rolls, screen.players.seats(), screen.dice, screen.speed);
  return tr("{minutes} min", "minutes"_a = fmt::format("{:2}", minutes));
}

FormRow rules_row(const NewGame& screen, const NewGame::RulesChoice& choice, bool chosen) {
  const std::string length = length_text(screen, choice.rolls);
  std::string help = choice.rules ? choice.summary : choice.rules.error().message;
  if (choice.rolls) help += " " + tr("About {length}.", "length"_a = trimmed(length));
  return {.kind = FormRow::Kind::tick,
          .label = choice.name,
          .value = padded(length, 6),
          .note = choice.summary,
          .help = help,
          .marked = chosen};
}

FormRow house_rules_row(const NewGame& screen) {
  FormRow row =
      button_row('h', tr("House rules"), tr("Change any rule, and save your own under a name."));
  row.note = tell_changes(base_rules(screen), screen.variant.rules);
  row.marked = !row.note.empty();
  row.value = row.marked ? padded(length_text(screen, rolls_for(screen, screen.variant.rules)), 6)
                         : tr("none");

  return row;
}

std::vector<FormRow> new_game_rows(const NewGame& screen) {
  const Seats& seats = screen.players.seats();
  const auto fit = check_lobby_seats(chosen_setup(screen));
  std::vector<FormRow> rows{
      button_row(
          's', screen.is_hosting ? tr("Open the table") : tr("Start the game"),
          fit ? tr("{names} will play: {rules}.", "names"_a = player_names(seats, taken(seats)),
                   "rules"_a = variant_title(screen.variant))
              : tr("Not yet: {cause}.", "cause"_a = fit.error().message)),
      {},
      {.label = tr("Players")}};
  std::ranges::move(screen.players.rows(), std::back_inserter(rows));
  rows.insert(rows.end(), {{}, {.label = tr("Rules")}});
  const std::size_t chosen = index_of_choice(screen, screen.variant.name);
  for (std::size_t i = 0; i < screen.choices.size(); ++i)
    rows.push_back(rules_row(screen, screen.choices[i], i == chosen));
  rows.push_back(house_rules_row(screen));
  if (screen.is_hosting) return rows;
  rows.push_back(
      {.kind = FormRow::Kind::choice,
       .label = tr("Dice"),
       .value = screen.dice == DiceMode::manual ? tr("a real die") : tr("on screen"),
       .help = tr("With a real die, you throw it and type its number, for the bots too."),
       .key = key_of('d')});
  return rows;
}

void open_house_rules(NewGame& screen) {
  screen.house_rules = {screen.variant, base_rules(screen), {}, screen.window};
  for (const NewGame::RulesChoice& choice : screen.choices) {
    if (choice.is_saved) screen.house_rules->saved_names.push_back(choice.name);
  }
}

/// Replaces any rules choice of the same name.
void add_choice(NewGame& screen, NewGame::RulesChoice choice) {
  const std::size_t index = index_of_choice(screen, choice.name);
  screen.choices.resize(std::max(screen.choices.size(), index + 1));
  screen.choices[index] = std::move(choice);
}

Effects use_house_rules(NewGame& screen, const Input& input, Time now) {
  screen.house_rules->window = screen.window;
  Effects effects = update(*screen.house_rules, input, now);
  screen.variant = screen.house_rules->variant;
  if (const auto* answer = std::get_if<Answer>(&input); answer != nullptr && answer->result) {
    add_choice(screen, saved_choice({screen.variant.name, screen.variant.rules}));
    screen.choices_timed = 0;
  }
  if (!effects.has<GoTo>()) return effects;
  screen.house_rules.reset();
  screen.form.message.clear();
  screen.form.cursor = start_row;
  return {};
}

void choose_rules(NewGame& screen, const NewGame::RulesChoice& choice) {
  if (!choice.rules) {
    screen.form.message = choice.rules.error().message;
  } else if (&choice != &screen.choices[index_of_choice(screen, screen.variant.name)]) {
    if (screen.variant.rules != base_rules(screen))
      screen.form.message =
          tr("The house rules for {name} are dropped.", "name"_a = screen.variant.name);
    screen.variant = {choice.name, *choice.rules};
  }
}

Effects pick_new_game_row(NewGame& screen, Pick pick, const Input& input) {
  const int rules_index = pick.item - first_rules_row;
  if (pick.item == start_row) {
    if (check_lobby_seats(chosen_setup(screen))) return {StartGame{chosen_setup(screen)}};
  } else if (rules_index < 0) {
    const ColourSet before = taken(screen.players.seats());
    screen.players.pick(screen.form, pick, input, {first_seat_row, start_row});
    if (taken(screen.players.seats()) != before) screen.choices_timed = 0;
  } else if (rules_index == std::ssize(screen.choices)) {
    open_house_rules(screen);
  } else if (rules_index > std::ssize(screen.choices)) {
    screen.dice = screen.dice == DiceMode::manual ? DiceMode::automatic : DiceMode::manual;
  } else {
    choose_rules(screen, screen.choices[rules_index]);
    // So that a second Enter starts the game.
    if (screen.choices[rules_index].rules && command_in(input) == Key::enter)
      screen.form.cursor = start_row;
  }
  return {};
}

Effects use_new_game_form(NewGame& screen, const Input& input) {
  if (const auto effects = way_back(input, screen.form.is_typing())) return *effects;
  if (screen.players.starts_name(screen.form, screen.form.cursor - first_seat_row, input))
    return {};
  // Whoever presses s or h on a set of rules means that set.
  const int rules_index = screen.form.cursor - first_rules_row;
  const auto key = command_in(input);
  if ((key == key_of('s') || key == key_of('h')) && rules_index >= 0 &&
      rules_index < std::ssize(screen.choices)) {
    choose_rules(screen, screen.choices[rules_index]);
    if (!screen.choices[rules_index].rules) return {};
  }
  const auto pick = screen.form.update(input, new_game_rows(screen));
  return pick ? pick_new_game_row(screen, *pick, input) : Effects{};
}

}  // namespace

NewGame::NewGame(const Setup& suggested, const std::vector<SavedRules>& saved, Speed pace,
                 SeatEditor::Mode mode)
    : is_hosting(mode == SeatEditor::Mode::hosting),
      players(suggested.seats, mode),
      variant(suggested.variant),
      dice(suggested.dice),
      speed(pace) {
  for (const Preset& preset : all_presets())
    choices.push_back({std::string(preset.name), translated(preset.summary), preset.rules});
  for (const SavedRules& each : saved) add_choice(*this, saved_choice(each));
  if (index_of_choice(*this, variant.name) == choices.size())
    choices.push_back({variant.name, summary_of_own(variant.rules), variant.rules});
}

Effects update(NewGame& screen, const Input& input, Time now) {
  show_failure(input, screen.form.message);
  if (std::holds_alternative<Tick>(input)) estimate_next_length(screen);
  Effects effects =
      screen.house_rules ? use_house_rules(screen, input, now) : use_new_game_form(screen, input);
  if (screen.choices_timed < screen.choices.size()) effects.wake_at(now);
  return effects;
}

Grid draw(const NewGame& screen, const Theme& theme) {
  if (screen.house_rules) return draw(*screen.house_rules, theme);
  Grid grid(screen.window, theme.ascii);
  const auto rows = new_game_rows(screen);
  const Size wanted{76, static_cast<int>(rows.size()) + 3};
  const auto [frame, body] = draw_menu_layout(grid, theme, screen.variant.rules,
                                              starting_board(chosen_setup(screen)), wanted);
  draw_title(grid, frame, theme, screen.is_hosting ? tr("host a game") : tr("new game"));
  // At 80x24 the whole list just fits, over one row of help.
  const bool one_row = body.size.width >= wanted.width && body.size.height < wanted.height &&
                       screen.form.message.empty();
  screen.form.draw(grid,
                   {body, std::max(15, columns_of(tr("House rules")) + 4), SeatEditor::value_width,
                    one_row ? 1 : 2},
                   theme, rows);
  draw_key_hints(grid, frame, theme,
                 screen.form.hints(theme, rows,
                                   {letter_hint('h', tr("house rules")),
                                    letter_hint('s', tr("start")), escape_hint(tr("back"))}),
                 2);
  return grid;
}

}  // namespace ludo
