#include "ui/menu/house_rules.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "ui/menu/menu_layout.hpp"
#include "ui/play/pages.hpp"
#include "ui/words/hand_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/option_words.hpp"

namespace ludo {
namespace {

constexpr Key save_key = key_of('s');

/// A row for each option that applies, under its topic's heading, for which the option is null.
struct OptionRow {
  Topic topic;
  const Option* option;
};

std::vector<OptionRow> listed_options(const Rules& rules) {
  std::vector<OptionRow> rows;
  for (const Topic topic : all_topics) {
    rows.push_back({topic, nullptr});
    for (const Option& option : all_options()) {
      if (option.topic == topic && option.applies(rules)) rows.push_back({topic, &option});
    }
    if (rows.back().option == nullptr) rows.pop_back();
  }
  return rows;
}

Key key_of_topic(Topic topic) {
  return number_key(static_cast<std::size_t>(topic));
}

std::vector<FormRow> option_rows(const HouseRules& screen) {
  const Rules& rules = screen.variant.rules;
  std::vector<FormRow> rows;
  for (const auto& [topic, option] : listed_options(rules)) {
    if (option == nullptr) {
      rows.push_back({.label = fmt::format("{} {}", static_cast<char>(key_of_topic(topic)),
                                           topic_text(topic))});
      continue;
    }
    rows.push_back({.kind = option->is_list() ? FormRow::Kind::button : FormRow::Kind::choice,
                    .label = translated(option->label),
                    .value = option_value_text(rules, *option),
                    .help = translated(option->help),
                    .marked = option->get(rules) != option->get(screen.base)});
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
    Rules tried = screen.variant.rules;
    option.set(tried, {index});
    if (const auto conflict = find_conflict(tried);
        conflict && conflict->cause == Conflict::Cause::beyond_quarter)
      break;
    const bool is_ticked = option.get(screen.variant.rules).contains(index);
    if (option.words[index] == "double" && tried.dice_count == 1 && !is_ticked) break;
    rows.push_back({.kind = FormRow::Kind::tick,
                    .label = option_word_text(tried, option.words[index]),
                    .help = translated(option.help),
                    .marked = is_ticked});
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
  // With one die, "a double" leaves the list once it is unticked.
  const int last_row = static_cast<int>(value_rows(screen).size()) - 1;
  screen.list_form.cursor = std::min(screen.list_form.cursor, last_row);
}

Effects ask_to_save(HouseRules& screen) {
  const std::string name = screen.form.end_typing();
  // The field may open again, and an arrow key that ended the typing has moved the cursor.
  screen.form.cursor = static_cast<int>(listed_options(screen.variant.rules).size()) + 1;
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
  screen.variant = own_variant(name, screen.variant.rules);
  screen.base = screen.variant.rules;
  screen.saved_names.push_back(name);
  screen.form.message = tr("Saved as {name}.", "name"_a = in_quotes(name));
}

/// Rows come and go as the rules change, and the cursor stays with its option.
void put_cursor_on(HouseRules& screen, const Option& option) {
  const auto rows = listed_options(screen.variant.rules);
  screen.form.cursor =
      static_cast<int>(std::ranges::find(rows, &option, &OptionRow::option) - rows.begin());
}

/// Returns whether the key is that of a topic.
bool go_to_topic(HouseRules& screen, std::optional<Key> key) {
  const auto rows = listed_options(screen.variant.rules);
  const auto first = std::ranges::find_if(rows, [&](const OptionRow& row) {
    return row.option != nullptr && key_of_topic(row.topic) == key;
  });
  if (first == rows.end()) return false;
  put_cursor_on(screen, *first->option);
  screen.form.scroll_to_cursor();
  screen.form.message.clear();
  return true;
}

Effects pick_option_row(HouseRules& screen, Pick pick, const FormRow& row) {
  if (screen.form.is_typing()) return ask_to_save(screen);
  if (row.key == save_key) {
    screen.saving.reset();
    screen.form.begin_typing("");
  } else if (row.key) {
    screen.variant.rules = screen.base;
    screen.form.cursor = static_cast<int>(option_rows(screen).size()) - 1;
  } else if (const Option& option = *listed_options(screen.variant.rules)[pick.item].option;
             option.is_list()) {
    screen.list = &option;
    screen.list_form = Form(1);
  } else {
    step_option(screen, option, pick);
    put_cursor_on(screen, option);
  }
  return {};
}

TextPage rules_page(const HouseRules& screen) {
  const auto write = [rules = screen.variant.rules](PageText& page) { add_rules(page, rules); };
  return {variant_title(screen.variant), key_of('?'), write};
}

}  // namespace

Effects update(HouseRules& screen, const Input& input, Time /*now*/) {
  show_failure(input, screen.form.message);
  // The answer may also be a server's, to a table that was asked for before this screen opened.
  if (const auto* answer = std::get_if<Answer>(&input); answer != nullptr && screen.saving)
    take_answer(screen, *answer);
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
    put_cursor_on(screen, *screen.list);
  } else if (!go_to_topic(screen, key)) {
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
  const Position start = start_position(rules, four_colours, Colour::red);
  BoardView board = board_view_of(start);
  board.closed_lanes = yet_to_catch(rules, start);
  const auto [frame, body] = draw_menu_layout(
      grid, theme, rules, board,
      {in_list ? 31 : 50, static_cast<int>(all_options().size() + all_topics.size()) + help_rows});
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
  std::vector<KeyHint> hints = form.hints(theme, rows, more);
  // The topics go before the arrows, which are the first to be left out in a narrow window.
  if (!in_list && !form.is_typing()) hints.insert(hints.begin() + 1, {"1-7", tr("topic")});
  draw_key_hints(grid, frame, theme, hints, static_cast<int>(more.size()));
  return grid;
}

}  // namespace ludo
