#include "ui/menu/house_rules.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "ui/menu/menu_layout.hpp"
#include "ui/words/names.hpp"
#include "ui/words/option_words.hpp"
#include "ui/words/rules_words.hpp"

namespace ludo {
namespace {

constexpr Key save_key = key_of('s');

std::vector<FormRow> option_rows(const HouseRules& screen) {
  std::vector<FormRow> rows;
  for (const Option& option : all_options()) {
    rows.push_back({.kind = option.is_list() ? FormRow::Kind::button : FormRow::Kind::choice,
                    .label = translated(option.label),
                    .value = option_value_text(screen.variant.rules, option),
                    .help = translated(option.help),
                    .marked = option.get(screen.variant.rules) != option.get(screen.base)});
  }
  rows.emplace_back();
  rows.push_back(
      button_row('s', tr("Save these rules as..."),
                 tr("They are then listed with the presets, under a name of your own.")));
  rows.push_back(button_row('r', tr("Take back all changes"),
                            tr("Go back to {name} as it was.", "name"_a = screen.variant.name)));
  return rows;
}

std::vector<FormRow> value_rows(const HouseRules& screen) {
  const Option& option = *screen.list;
  std::vector<FormRow> rows{{.label = translated(option.label)}};
  for (int index = 0; index < std::ssize(option.words); ++index) {
    rows.push_back({.kind = FormRow::Kind::tick,
                    .label = option_word_text(option.words[index]),
                    .help = translated(option.help),
                    .marked = option.get(screen.variant.rules).contains(index)});
  }
  return rows;
}

/// Conflicting options are reset, and the form says so. Returns whether the change was made.
bool change_option(Rules& rules, const Option& option, Option::Picks picks, Form& form) {
  Rules changed = rules;
  option.set(changed, picks);
  std::vector<std::string> news;
  while (const auto conflict = find_conflict(changed)) {
    if (conflict->option == &option) {
      form.message = tell_conflict(*conflict);
      return false;
    }
    conflict->option->set(changed, conflict->option->get(Rules{}));
    news.push_back(tr("\"{option}\" is now \"{value}\" to fit.",
                      "option"_a = translated(conflict->option->label),
                      "value"_a = option_value_text(changed, *conflict->option)));
  }
  if (!news.empty()) form.message = joined(news, " ");
  rules = changed;
  return true;
}

void step_option(HouseRules& screen, const Option& option, Pick pick) {
  Rules& rules = screen.variant.rules;
  int index = std::countr_zero(option.get(rules).bits());
  // The loop ends at the starting value, if no other value fits.
  do {
    index = stepped(index, pick, static_cast<int>(option.words.size()));
  } while (!change_option(rules, option, {index}, screen.form));
}

void tick_value(HouseRules& screen, int ticked) {
  const Option& option = *screen.list;
  const Option::Picks before = option.get(screen.variant.rules);
  Option::Picks picks;
  for (int index = 0; index < std::ssize(option.words); ++index) {
    if (before.contains(index) != (index == ticked)) picks.insert(index);
  }
  if (picks.empty() && option.arity == Arity::one_or_more) {
    screen.list_form.message = tr("At least one must stay.");
  } else {
    change_option(screen.variant.rules, option, picks, screen.list_form);
  }
}

Effects ask_to_save(HouseRules& screen) {
  const std::string name = screen.form.end_typing();
  // The field may open again, and an arrow key that ended the typing has moved the cursor.
  screen.form.cursor = static_cast<int>(all_options().size()) + 1;
  const auto is_same = [&](const std::string& other) {
    return case_folded(other) == case_folded(name);
  };
  if (std::exchange(screen.saving, name) != name &&
      std::ranges::any_of(screen.saved_names, is_same)) {
    screen.form.begin_typing(name);
    screen.form.message = tr("There are rules called {name}. Press Enter again to replace them.",
                             "name"_a = in_quotes(name));
    return {};
  }
  return {SaveRules{{name, screen.variant.rules}}};
}

void take_answer(HouseRules& screen, const Answer& answer) {
  const std::string name = *std::exchange(screen.saving, std::nullopt);
  if (!answer.result) {
    screen.form.begin_typing(name);
    return;
  }
  screen.variant.name = name;
  screen.base = screen.variant.rules;
  screen.saved_names.push_back(name);
  screen.form.message = tr("Saved as {name}.", "name"_a = in_quotes(name));
}

Effects pick_option_row(HouseRules& screen, Pick pick, const FormRow& row) {
  if (screen.form.is_typing()) return ask_to_save(screen);
  if (row.key == save_key) {
    screen.saving.reset();
    screen.form.begin_typing("");
  } else if (row.key) {
    screen.variant.rules = screen.base;
  } else if (const Option& option = all_options()[pick.item]; option.is_list()) {
    screen.list = &option;
    screen.list_form = Form(1);
  } else {
    step_option(screen, option, pick);
  }
  return {};
}

TextPage rules_page(const HouseRules& screen) {
  const auto write = [rules = screen.variant.rules](PageText& page) {
    for (const std::string& paragraph : explain_rules(rules)) page.add({"- ", paragraph});
  };
  return {variant_title(screen.variant), key_of('?'), write};
}

}  // namespace

Effects update(HouseRules& screen, const Input& input, Time /*now*/) {
  show_failure(input, screen.form.message);
  if (const auto* answer = std::get_if<Answer>(&input)) take_answer(screen, *answer);
  const auto key = screen.form.is_typing() ? std::nullopt : command_in(input);
  if (key == key_of('q')) return {Quit{}};
  if (screen.page) {
    if (!screen.page->update(input, screen.window)) screen.page.reset();
  } else if (key == key_of('?')) {
    screen.page = rules_page(screen);
  } else if (key == Key::escape) {
    if (std::exchange(screen.list, nullptr) == nullptr) return {GoTo::back};
  } else if (screen.list != nullptr) {
    if (const auto pick = screen.list_form.update(input, value_rows(screen)))
      tick_value(screen, pick->item - 1);
  } else {
    const auto rows = option_rows(screen);
    if (const auto pick = screen.form.update(input, rows))
      return pick_option_row(screen, *pick, rows[pick->item]);
  }
  return {};
}

Grid draw(const HouseRules& screen, const Theme& theme) {
  constexpr int help_rows = 3;
  if (screen.page) return screen.page->draw(screen.window, theme);
  Grid grid(screen.window, theme.ascii);
  const bool in_list = screen.list != nullptr;
  const Rules& rules = screen.variant.rules;
  const BoardView board = board_view_of(start_position(rules, four_colours, Colour::red));
  const auto [frame, body] =
      draw_menu_layout(grid, theme, rules, board,
                       {in_list ? 31 : 50, static_cast<int>(all_options().size()) + 4 + help_rows});
  draw_title(grid, frame, theme, tr("house rules"), variant_title(screen.variant));

  const Form& form = in_list ? screen.list_form : screen.form;
  auto rows = in_list ? value_rows(screen) : option_rows(screen);
  // A narrow window cuts values, so the help begins with the whole one.
  const bool is_narrow = body.size.width < 46;
  for (FormRow& row : rows) {
    if (is_narrow && !row.value.empty()) row.help = row.value + ": " + row.help;
  }
  form.draw(grid,
            {body, 22, std::min(22, body.size.width - 26), is_narrow ? help_rows + 2 : help_rows},
            theme, rows);
  std::vector<KeyHint> more{letter_hint('?', tr("explain")), escape_hint(tr("done"))};
  if (!in_list) more.insert(more.begin(), letter_hint('s', tr("save as")));
  draw_key_hints(grid, frame, theme, form.hints(theme, rows, more), static_cast<int>(more.size()));
  return grid;
}

}  // namespace ludo
