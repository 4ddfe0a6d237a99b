#include "ui/menu/new_game.hpp"

#include "base/text/translate.hpp"
#include "game/model/game_length.hpp"
#include "game/model/head_start.hpp"
#include "game/model/seats.hpp"

namespace ludo {
namespace {

constexpr int start_row = 0;

void estimate_lengths(NewGame& screen) {
  const Rules rules = screen.variant.rules;
  const ColourSet seated = taken(screen.players.seats());
  if (!check_lobby_seats(screen.setup())) {
    screen.lengths.reset();
  } else if (!screen.lengths || screen.lengths->rules != rules ||
             screen.lengths->seated != seated) {
    screen.lengths = {rules, seated, typical_rolls(rules, seated),
                      typical_rolls(short_game(rules), seated)};
  }
}

void open_house_rules(NewGame& screen) {
  screen.house_rules = {screen.variant, screen.choices.base_of(screen.variant), {}, screen.window};
  for (const RulesChoice& choice : screen.choices.all()) {
    if (choice.is_saved) screen.house_rules->saved_names.push_back(choice.name);
  }
}

Effects use_house_rules(NewGame& screen, const Input& input, Time now) {
  screen.house_rules->window = screen.window;
  Effects effects = update(*screen.house_rules, input, now);
  screen.variant = screen.house_rules->variant;
  if (const auto* answer = std::get_if<Answer>(&input); answer != nullptr && answer->result)
    screen.choices.add({screen.variant.name, screen.variant.rules});
  if (!effects.has<GoTo>()) return effects;
  screen.house_rules.reset();
  screen.form.message.clear();
  screen.form.cursor = start_row;
  return {};
}

void choose_rules(NewGame& screen, int index) {
  if (index == screen.choices.index_of(screen.variant.name)) return;
  if (screen.variant.rules != screen.choices.base_of(screen.variant))
    screen.form.message =
        tr("The house rules for {name} are dropped.", "name"_a = screen.variant.name);
  screen.variant = screen.choices.all()[index].variant();
}

/// Passes over rules whose file can't be read.
void step_rules(NewGame& screen, Pick pick) {
  const std::vector<RulesChoice>& all = screen.choices.all();
  int index = screen.choices.index_of(screen.variant.name);
  do {
    index = stepped(index, pick, static_cast<int>(all.size()));
  } while (!all[index].rules);
  choose_rules(screen, index);
}

void open_list(NewGame& screen, NewGame::List list, int cursor) {
  screen.list = list;
  screen.list_form = Form(cursor);
}

void use_list(NewGame& screen, const Input& input) {
  const auto rows = new_game_list_rows(screen);
  const auto pick = screen.list_form.update(input, rows);
  const bool is_for_rules = screen.list == NewGame::List::rules;
  bool is_done = command_in(input) == Key::escape;
  if (pick && is_for_rules && screen.choices.all()[pick->item].rules) {
    choose_rules(screen, pick->item);
    is_done = true;
  } else if (pick && !is_for_rules && command_in(input) == Key::enter) {
    is_done = true;
  } else if (pick && !is_for_rules) {
    const Colour colour = *rows[pick->item].colour;
    screen.head_start[colour] = stepped(screen.setup().head_start[colour], *pick,
                                        longest_head_start(screen.setup().variant.rules) + 1);
  }
  if (is_done) screen.list = NewGame::List::none;
}

Effects pick_new_game_row(NewGame& screen, NewGameItem item, Pick pick, const Input& input) {
  switch (item) {
    case NewGameItem::start:
      if (check_lobby_seats(screen.setup())) return {StartGame{screen.setup()}};
      break;
    case NewGameItem::next_opponents:
      screen.players.set_seats(screen.family.next_opponents(screen.players.seats())->seats);
      screen.form.cursor = start_row;
      break;
    case NewGameItem::seat:
      screen.players.pick(screen.form, pick, input, {new_game_first_seat_row, pick.item});
      break;
    case NewGameItem::rules:
      if (pick.step != 0)
        step_rules(screen, pick);
      else
        open_list(screen, NewGame::List::rules, screen.choices.index_of(screen.variant.name));
      break;
    case NewGameItem::full: screen.is_short = false; break;
    case NewGameItem::shorter: screen.is_short = true; break;
    case NewGameItem::house_rules: open_house_rules(screen); break;
    case NewGameItem::head_start:
      if (count_people(screen.players.seats()) > 0)
        open_list(screen, NewGame::List::head_start, 0);
      else
        screen.form.message = tr("Only a person can have a head start.");
      break;
    case NewGameItem::dice:
      screen.dice = screen.dice == DiceMode::manual ? DiceMode::automatic : DiceMode::manual;
      break;
    case NewGameItem::gap: break;
  }
  return {};
}

Effects use_new_game_form(NewGame& screen, const Input& input) {
  if (screen.list != NewGame::List::none) {
    use_list(screen, input);
    return quit_on(command_in(input));
  }
  if (screen.players.takes(screen.form, screen.form.cursor - new_game_first_seat_row, input))
    return {};
  if (const auto effects = way_back(input, screen.form.is_typing())) return *effects;
  const auto [items, rows] = new_game_rows(screen);
  // Whoever presses s on a length means that length.
  const NewGameItem here = items[screen.form.cursor];
  if (command_in(input) == key_of('s') &&
      (here == NewGameItem::full || here == NewGameItem::shorter))
    pick_new_game_row(screen, here, {}, input);
  const auto pick = screen.form.update(input, rows);
  return pick ? pick_new_game_row(screen, items[pick->item], *pick, input) : Effects{};
}

}  // namespace

NewGame::NewGame(const Setup& suggested, const std::vector<SavedRules>& saved, Speed pace,
                 SeatEditor::Mode mode)
    : is_hosting(mode == SeatEditor::Mode::hosting),
      players(suggested.seats, mode),
      choices(saved, suggested.variant),
      variant{suggested.variant.name,
              full_game(suggested.variant.rules, choices.base_of(suggested.variant)),
              suggested.variant.shadows_built_in},
      is_short(variant != suggested.variant),
      dice(suggested.dice),
      head_start(suggested.head_start),
      speed(pace) {}

Setup NewGame::setup() const {
  Variant played = variant;
  if (is_short) played.rules = short_game(variant.rules);
  return with_fitting_head_start(
      {.variant = played, .seats = players.seats(), .dice = dice, .head_start = head_start});
}

Effects update(NewGame& screen, const Input& input, Time now) {
  show_failure(input, screen.form.message);
  screen.players.remember(screen.family.people());
  const Seats before = screen.players.seats();
  Effects effects =
      screen.house_rules ? use_house_rules(screen, input, now) : use_new_game_form(screen, input);
  // A head start is for the person who was given it.
  for (const SeatChanged& change : seat_changes(before, screen.players.seats())) {
    if (!before[change.colour].name.empty()) screen.head_start[change.colour] = 0;
  }
  if (!screen.house_rules) estimate_lengths(screen);
  return effects;
}

}  // namespace ludo
