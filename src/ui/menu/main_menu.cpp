#include "ui/menu/main_menu.hpp"

#include <array>

#include "base/text/translate.hpp"
#include "ui/menu/menu_entries.hpp"
#include "ui/menu/menu_layout.hpp"

namespace ludo {
namespace {

constexpr Size logo_size{30, 5};

std::vector<FormRow> menu_rows(const MainMenu& menu) {
  std::vector<FormRow> rows;
  if (menu.pending.is_searching()) rows.push_back(PendingContinue::row());
  for (const MenuEntry& entry : menu_entries(menu.unfinished))
    rows.push_back(button_row(entry.key, entry.label, entry.help));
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
  show_failure(input, menu.form.message);
  if (menu.pending.should_open(input) && menu.unfinished)
    return {ResumeGame{menu.unfinished->path}};
  const auto pick = menu.form.update(input, menu_rows(menu));
  if (!pick) return {};
  const int entry = pick->item - (menu.pending.is_searching() ? 1 : 0);
  if (entry >= 0) return {menu_entries(menu.unfinished)[entry].effect};
  menu.pending.pick();
  return {};
}

Grid draw(const MainMenu& menu, const Theme& theme) {
  constexpr int help_rows = 4;
  Grid grid(menu.window, theme.ascii);
  const auto rows = menu_rows(menu);
  const Game* game = menu.unfinished ? &menu.unfinished->game : nullptr;
  const int height = logo_size.height + static_cast<int>(rows.size()) + help_rows + 2;
  auto [frame, body] = draw_menu_layout(grid, theme, game != nullptr ? game->rules() : Rules{},
                                        game != nullptr ? board_of(*game) : sample_board(),
                                        {logo_size.width + 1, height});
  // A short window gives the list the rows of the margins, then those of the help, and only then
  // those of the logo.
  if (body.size.height < height) {
    const int top = frame.size.height > height ? 1 : 0;
    body = {{body.corner.x, frame.corner.y + top}, {body.size.width, frame.size.height - 1 - top}};
  }
  const int spare = body.size.height - static_cast<int>(rows.size()) - 1;
  const bool has_logo = spare > logo_size.height;
  if (has_logo) {
    draw_logo(grid, body.at((body.size.width - logo_size.width) / 2, 0), theme);
  } else {
    for (Point point = body.at(2, 0); const Colour colour : all_colours)
      point = draw_chip(grid, point, std::string(1, "LUDO"[static_cast<int>(colour)]),
                        theme.players[colour].pawn);
  }
  const int above = has_logo ? logo_size.height + (spare > logo_size.height + 2 ? 1 : 0) : 2;
  menu.form.draw(grid, {.area = body.below(above), .help_rows = std::min(help_rows, spare - above)},
                 theme, rows);
  draw_key_hints(grid, frame, theme, menu.form.hints(theme, rows, {letter_hint('q', tr("quit"))}));
  return grid;
}

}  // namespace ludo
