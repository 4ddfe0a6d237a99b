#include "ui/menu/main_menu.hpp"

#include <array>

#include "base/text/translate.hpp"
#include "rules/standing.hpp"
#include "ui/menu/menu_layout.hpp"
#include "ui/words/names.hpp"
#include "ui/words/story.hpp"

namespace ludo {
namespace {

constexpr Size logo_size{30, 5};

struct MenuEntry {
  FormRow row;
  Effects effects;
};

std::vector<MenuEntry> menu_entries(const MainMenu& menu) {
  std::vector<MenuEntry> entries;
  const auto add = [&](char key, std::string label, std::string help, Effects effects) {
    entries.push_back({button_row(key, std::move(label), std::move(help)), std::move(effects)});
  };
  if (menu.unfinished) {
    add('c', tr("Continue"), tell_game_so_far(menu.unfinished->game),
        {.request = ResumeGame{menu.unfinished->path}});
  } else if (menu.pending.is_searching()) {
    entries.push_back({PendingContinue::row(), {}});
  }
  add('n', tr("New game"), tr("Choose who plays, and by which rules."),
      {.request = GoTo::new_game});
  add('e', tr("Empires"), tr("A second game on this board: cities, armies and four ways to win."),
      {.request = GoTo::empires});
  add('h', tr("Host"), tr("Open a table for friends on other machines."), {.request = GoTo::host});
  add('o', tr("Join"), tr("Play or watch at a friend's table, by its address and code."),
      {.request = GoTo::join});
  add('r', tr("Replays"), tr("Watch a saved game, or go on with an older one."),
      {.request = GoTo::games});
  add('t', tr("Statistics"), tr("Who wins, and whether the dice are fair."),
      {.request = GoTo::statistics});
  add('s', tr("Settings"), tr("Colours, speed, and more."), {.request = GoTo::settings});
  add('?', tr("Help"), tr("How to play, and every key."), {.request = GoTo::help});
  add('q', tr("Quit"), tr("Every game is saved as it goes."), {.quit = true});
  return entries;
}

std::vector<FormRow> menu_rows(const MainMenu& menu) {
  std::vector<FormRow> rows;
  for (MenuEntry& entry : menu_entries(menu)) rows.push_back(std::move(entry.row));
  return rows;
}

void draw_logo(Grid& grid, Point corner, const Theme& theme) {
  // A letter in each colour. Strokes are whole rows, so that ASCII loses only the round corners.
  constexpr std::array<std::string_view, 10> pixels{
      "##      ##  ##  #####    #### ", "##      ##  ##  ######  ######",
      "##      ##  ##  ##  ##  ##  ##", "##      ##  ##  ##  ##  ##  ##",
      "##      ##  ##  ##  ##  ##  ##", "##      ##  ##  ##  ##  ##  ##",
      "##      ##  ##  ##  ##  ##  ##", "##      ##  ##  ##  ##  ##  ##",
      "######  ######  ######  ######", "######   ####   #####    #### "};
  for (const Colour colour : all_colours) {
    paint(grid, patch_of({corner, logo_size}), theme.players[colour].pawn,
          [&](int x, int y) { return x / 8 == static_cast<int>(colour) && pixels[y][x] == '#'; });
  }
}

}  // namespace

Effects update(MainMenu& menu, const Input& input, Time /*now*/) {
  note_common(input, menu.window, menu.form);
  if (menu.pending.should_open(input) && menu.unfinished)
    return {.request = ResumeGame{menu.unfinished->path}};
  const auto pick = menu.form.update(input, menu_rows(menu));
  if (pick && pick->item == 0 && menu.pending.is_searching()) menu.pending.pick();
  return pick ? menu_entries(menu)[pick->item].effects : Effects{};
}

Grid draw(const MainMenu& menu, const Theme& theme) {
  constexpr int help_rows = 4;
  Grid grid(menu.window, theme.ascii);
  const auto rows = menu_rows(menu);
  const Game* game = menu.unfinished ? &menu.unfinished->game : nullptr;
  auto [frame, body] = draw_menu_layout(
      grid, theme, game != nullptr ? game->rules() : Rules{},
      game != nullptr ? board_view_of(game->position()) : sample_board(),
      {logo_size.width + 1, logo_size.height + static_cast<int>(rows.size()) + help_rows + 2});
  // A short window gives the list the rows of the margins, and then those of the logo.
  const bool is_short = frame.size.height == menu.window.height && body.size.height < 20;
  if (is_short) body = {{body.corner.x, frame.corner.y}, {body.size.width, frame.size.height - 1}};
  const int shown_help = is_short ? 3 : help_rows;
  const bool has_logo = body.size.height >= logo_size.height + std::ssize(rows) + shown_help + 2;
  if (has_logo) {
    draw_logo(grid, body.at((body.size.width - logo_size.width) / 2, 0), theme);
  } else {
    draw_title(grid, frame, theme, "");
  }
  menu.form.draw(grid,
                 {.area = body.below(has_logo ? logo_size.height + 1 : 2), .help_rows = shown_help},
                 theme, rows);
  draw_key_hints(grid, frame, theme, menu.form.hints(theme, rows, {letter_hint('q', tr("quit"))}));
  return grid;
}

}  // namespace ludo
