// What the new-game screen shows.
#include <algorithm>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/model/seats.hpp"
#include "rules/standing.hpp"
#include "ui/menu/menu_layout.hpp"
#include "ui/menu/new_game.hpp"
#include "ui/play/pace.hpp"
#include "ui/words/family_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/option_words.hpp"

namespace ludo {
namespace {

/// Pads a label, so that the notes beside these four stand in one column.
std::string aligned(const std::string& label) {
  const std::array labels{tr("Full game"), tr("Short game"), tr("House rules"), tr("Head start")};
  return padded(label, columns_of(std::ranges::max(labels, {}, columns_of)) + 1);
}

FormRow start_row_of(const NewGame& screen) {
  const Setup setup = screen.setup();
  const auto fit = check_lobby_seats(setup);
  const std::string help = fit ? tr("{names} will play: {rules}.",
                                    "names"_a = player_names(setup.seats, taken(setup.seats)),
                                    "rules"_a = variant_title(setup.variant))
                               : tr("Not yet: {cause}.", "cause"_a = fit.error().message);
  return button_row('s', screen.is_hosting ? tr("Open the table") : tr("Start the game"), help);
}

FormRow length_row(const NewGame& screen, bool is_short) {
  const Rules rules = is_short ? short_game(screen.variant.rules) : screen.variant.rules;
  FormRow row{.kind = FormRow::Kind::tick,
              .label = aligned(is_short ? tr("Short game") : tr("Full game")),
              .help = trn("Each player has {count} pawn.", "Each player has {count} pawns.",
                          rules.pawns, "count"_a = rules.pawns),
              .marked = rules.pawns == screen.setup().variant.rules.pawns};
  if (!screen.lengths) return row;
  // Two dice take about as long to play as two rolls.
  const int rolls =
      rules.dice_count * (is_short ? screen.lengths->short_rolls : screen.lengths->full_rolls);
  row.note = tr("{minutes} min",
                "minutes"_a = fmt::format("{:2}", typical_minutes(rolls, screen.players.seats(),
                                                                  screen.dice, screen.speed)));
  return row;
}

FormRow house_rules_row(const NewGame& screen) {
  const std::string changes =
      tell_changes(screen.choices.base_of(screen.variant), screen.variant.rules);
  FormRow row = button_row(
      'h', aligned(tr("House rules")),
      changes.empty() ? tr("Change any rule, and save your own under a name.") : changes + ".");
  row.marked = !changes.empty();
  row.note = row.marked ? tr("changed") : trc("house rules", "none");
  return row;
}

FormRow head_start_row(const NewGame& screen) {
  const Setup setup = screen.setup();
  std::vector<std::string> names;
  for (const Colour colour : all_colours) {
    if (setup.head_start[colour] > 0) names.push_back(player_name(setup.seats, colour));
  }
  return {.kind = FormRow::Kind::button,
          .label = padded("", 4) + aligned(tr("Head start")),
          .note = names.empty() ? trc("head start", "none") : joined(names, ", "),
          .help = names.empty() ? tr("A younger player can begin with pawns already out.")
                                : joined(tell_head_starts(setup), " "),
          .marked = !names.empty()};
}

}  // namespace

NewGameRows new_game_rows(const NewGame& screen) {
  using enum NewGameItem;
  NewGameRows all;
  const auto add = [&](NewGameItem item, FormRow row) {
    all.items.push_back(item);
    all.rows.push_back(std::move(row));
  };
  add(start, start_row_of(screen));
  if (const auto next = screen.family.next_opponents(screen.players.seats())) {
    add(next_opponents, button_row('n', next_opponents_label(*next), tell_next_opponents(*next)));
  } else {
    add(gap, {});
  }
  for (FormRow& row : screen.players.rows()) add(seat, std::move(row));
  add(gap, {});
  add(rules, {.kind = FormRow::Kind::choice,
              .label = padded("", 4) + tr("Rules"),
              .value = screen.variant.name,
              .help = screen.choices.all()[screen.choices.index_of(screen.variant.name)].summary,
              .has_list = true});
  add(full, length_row(screen, false));
  if (screen.variant.rules.pawns > pawns_in_short_game) add(shorter, length_row(screen, true));
  add(house_rules, house_rules_row(screen));
  if (screen.is_hosting) return all;
  add(head_start, head_start_row(screen));
  add(dice, {.kind = FormRow::Kind::choice,
             .label = tr("Dice"),
             .value = screen.dice == DiceMode::manual ? tr("real dice") : tr("on screen"),
             .help = tr("With real dice, you throw and type each number, for the bots too."),
             .key = key_of('d')});
  return all;
}

std::vector<FormRow> new_game_list_rows(const NewGame& screen) {
  std::vector<FormRow> rows;
  if (screen.list == NewGame::List::rules) {
    for (const RulesChoice& choice : screen.choices.all()) {
      rows.push_back({.kind = FormRow::Kind::tick,
                      .label = short_name(choice.name),
                      .note = cut_to(choice.summary, 56),
                      .help = choice.rules ? choice.summary : choice.rules.error().message,
                      .marked = std::ssize(rows) == screen.choices.index_of(screen.variant.name)});
    }
    return rows;
  }
  const Setup setup = screen.setup();
  for (const Colour colour : all_colours) {
    if (!setup.seats[colour].is_human()) continue;
    const int pawns = setup.head_start[colour];
    rows.push_back({.kind = FormRow::Kind::choice,
                    .label = cut_to(player_name(setup.seats, colour), 12),
                    .value = pawns == 0 ? trc("head start", "none")
                                        : trn("{count} pawn out", "{count} pawns out", pawns,
                                              "count"_a = pawns),
                    .help = tr("The game still counts, and the statistics mark the head start."),
                    .colour = colour});
  }
  return rows;
}

Grid draw(const NewGame& screen, const Theme& theme) {
  if (screen.house_rules) return draw(*screen.house_rules, theme);
  if (auto list = screen.players.draw_list(screen.window, theme)) return std::move(*list);
  if (screen.list != NewGame::List::none) {
    return draw_list_screen(screen.list_form, new_game_list_rows(screen), "",
                            screen.list == NewGame::List::rules ? tr("rules") : tr("head start"),
                            screen.window, theme);
  }
  Grid grid(screen.window, theme.ascii);
  const std::vector<FormRow> rows = new_game_rows(screen).rows;
  const int count = static_cast<int>(rows.size());
  const int width = 2 + SeatEditor::label_width + SeatEditor::value_width;
  auto [frame, body] = draw_menu_layout(grid, theme, screen.setup().variant.rules,
                                        starting_board(screen.setup()), {width, count + 5});
  // A short window gives the rows of its margins to the form.
  if (body.size.height < count + 3) body = body.shrunk(0, -1);
  const std::string title = screen.is_hosting ? tr("host a game") : tr("new game");
  const auto scores = tell_scores(screen.family, screen.players.seats());
  draw_title(grid, frame, theme, title, scores.empty() ? "" : scores.front());
  screen.form.draw(grid,
                   {body, SeatEditor::label_width, SeatEditor::value_width,
                    std::max(2, body.size.height - count - 1)},
                   theme, rows);
  std::vector<KeyHint> more{letter_hint('s', tr("start")), escape_hint(tr("back"))};
  if (screen.players.begins_name(screen.form, screen.form.cursor - new_game_first_seat_row,
                                 key_of('s')))
    more.erase(more.begin());
  draw_key_hints(grid, frame, theme, screen.form.hints(theme, rows, more),
                 static_cast<int>(more.size()));
  return grid;
}

}  // namespace ludo
