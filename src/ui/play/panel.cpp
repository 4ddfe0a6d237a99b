#include "ui/play/panel.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "rules/standing.hpp"
#include "ui/board/die_view.hpp"
#include "ui/kit/colour_names.hpp"
#include "ui/kit/paint.hpp"
#include "ui/play/game_layout.hpp"
#include "ui/play/player_rows.hpp"

namespace ludo {
namespace {

/// A die that waits for its roll has the colour of whoever must roll it.
void draw_the_die(Grid& grid, Rect place, const Theme& theme, const GameView& view) {
  if (view.is_live) grid.on_click(place, Key::space);
  place.corner.x += view.die_shift;
  const Style waiting = view.die_is_dark ? theme.selected : banner_style(theme, view);
  const Style rolled = view.die ? theme.die : waiting;
  draw_die(grid, place, theme, view.die_is_used ? theme.selected : rolled, view.die);
}

/// The label and a tile for each step, or as much of that as fits.
void draw_hand(Grid& grid, Rect line, const Theme& theme, const GameView& view) {
  if (!view.hand) return;
  std::vector<std::string> tiles;
  for (const int step : view.hand->steps.list()) tiles.insert(tiles.begin(), std::to_string(step));
  const std::string bare = joined(tiles, " ");
  const int width = columns_of(bare) + static_cast<int>(tiles.size()) + 1;
  if (width > line.size.width) {
    grid.put(line.corner, cut_to(bare, line.size.width), theme.die);
    return;
  }
  const bool has_label = columns_of(view.hand->label) + width <= line.size.width;
  Point point = grid.put(line.corner, has_label ? view.hand->label : "", theme.strong);
  for (const std::string& tile : tiles) point = draw_chip(grid, point, tile, theme.die);
}

/// Returns whether there was anyone to list.
bool draw_yet_to_catch(Grid& grid, Rect line, const Theme& theme, const GameView& view) {
  const ColourList colours = clockwise(view.board.closed_lanes);
  // TRANSLATORS: the letters of the colours that have yet to catch a pawn follow. At most 14
  // letters.
  const std::string label = tr("no catch yet:");
  if (colours.empty() || view.shows_places ||
      columns_of(label) + (2 * std::ssize(colours)) > line.size.width)
    return false;
  Point point = grid.put(line.corner, label, theme.faint);
  for (const Colour colour : colours)
    point = grid.put(point + Point{1, 0}, colour_letter(colour), theme.players[colour].pawn);
  return true;
}

void draw_prompt(Grid& grid, Rect place, const Theme& theme, const GameView& view) {
  const int rows = put_wrapped(grid, place, view.headline, theme.strong);
  const int more = put_wrapped(grid, place.below(rows), view.prompt);
  if (rows + more > 0) grid.cursor = place.corner;
}

std::string tell_teams() {
  const auto side = [](Colour one, Colour other) {
    return colour_letter(one) + "+" + colour_letter(other);
  };
  return tr("teams: {side} against {other}", "side"_a = side(Colour::red, Colour::yellow),
            "other"_a = side(Colour::green, Colour::blue));
}

Size die_for(Size panel) {
  if (panel.holds({36, 34})) return large_die;
  return panel.holds({34, 26}) ? medium_die : usual_die;
}

}  // namespace

Style banner_style(const Theme& theme, const GameView& view) {
  return view.board.turn ? theme.players[*view.board.turn].pawn : theme.selected;
}

int draw_panel(Grid& grid, Rect area, const Theme& theme, const Game& game, const GameView& view) {
  const Size die = die_for(area.size);
  int row = area.size.height >= 30 ? 3 : 1;
  draw_banner(grid, area.top(row++), view.banner, banner_style(theme, view));
  row += draw_player_rows(grid, area.below(row), theme, game, view);
  if (!draw_yet_to_catch(grid, area.below(row).shrunk(2, 0), theme, view) && game.rules().teams)
    grid.put(area.at(5, row), cut_to(tell_teams(), area.size.width - 5), theme.faint);
  if (view.shows_places) return row;
  draw_the_die(grid, {area.at(2, ++row), die}, theme, view);
  const int top = (die.height - 2) / 2;
  draw_prompt(
      grid,
      {area.at(die.width + 4, row + top), {area.size.width - die.width - 4, die.height - top}},
      theme, view);
  row += die.height;
  draw_hand(grid, area.below(row).shrunk(2, 0), theme, view);
  const int rows = draw_choices(grid, area.below(row + 1), theme, view);
  return rows > 0 || view.hand ? row + 1 + rows : row;
}

Rect draw_strip(Grid& grid, Rect area, const Theme& theme, const Game& game, const GameView& view) {
  const int players = game.position().seated().size();
  const bool has_moves = area.size.width >= strip_for_moves;
  const Rect rest = area.below(usual_die.height + 2);
  const Rect standings = has_moves ? rest.below(rest.size.height - players) : rest;
  draw_player_rows(grid, standings, theme, game, view);
  if (view.shows_places) return {};
  draw_the_die(grid, {area.at((area.size.width - usual_die.width) / 2, 1), usual_die}, theme, view);
  draw_hand(grid, area.below(usual_die.height + 1), theme, view);
  if (!has_moves) return {};
  Rect middle = rest.top(rest.size.height - players);
  if (draw_yet_to_catch(grid, middle.below(middle.size.height - 1), theme, view))
    --middle.size.height;
  if (view.choices.empty()) {
    const std::string& words =
        view.prompt.empty() || view.die_is_dark ? view.headline : view.prompt;
    middle = middle.below(put_wrapped(grid, middle.shrunk(1, 0), words, theme.strong));
  }
  return middle.below(draw_choices(grid, middle, theme, view));
}

}  // namespace ludo
