#include "ui/play/panel.hpp"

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

/// The dice of one game, in a row or in a column.
struct DiceLayout {
  Size die;
  int count;
  bool is_column = false;

  Point stride() const { return is_column ? Point{0, die.height + 1} : Point{die.width + 1, 0}; }
  Size size() const {
    return {die.width + ((count - 1) * stride().x), die.height + ((count - 1) * stride().y)};
  }
};

/// A die that waits for its roll has the colour of whoever must roll it.
void draw_dice(Grid& grid, Point corner, const DiceLayout& layout, const Theme& theme,
               const GameView& view) {
  if (view.is_live) grid.on_click({corner, layout.size()}, Key::space);
  const Style waiting = view.dice_are_dark ? theme.selected : banner_style(theme, view);
  corner.x += view.dice_shift;
  for (const DieView& die : view.dice) {
    draw_die(grid, {corner, layout.die}, theme, die.face ? theme.die : waiting, die);
    corner = corner + layout.stride();
  }
}

/// Whether the hand is more than two dice can show.
bool has_hand_to_show(const GameView& view) {
  if (!view.hand || view.dice.size() == 1) return view.hand.has_value();
  Hand lit;
  for (const DieView& die : view.dice) {
    if (die.face && !die.is_used) lit.add(*die.face);
  }
  return lit != view.hand->steps;
}

/// The label and a tile for each step, or as much of that as fits.
void draw_hand(Grid& grid, Rect line, const Theme& theme, const GameView& view) {
  if (!has_hand_to_show(view)) return;
  const std::vector<std::string> tiles = step_words(view.hand->steps);
  const std::string bare = joined(tiles, " ");
  const int width = columns_of(bare) + static_cast<int>(tiles.size()) + 1;
  if (width > line.size.width) {
    put_wrapped(grid, line, bare, theme.strong);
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

/// The headline gives way to the prompt, since the banner and the dice say as much.
void draw_prompt(Grid& grid, Rect place, const Theme& theme, const GameView& view) {
  const auto rows_for = [&](const std::string& text) {
    return text.empty() ? 0 : std::ssize(wrapped(text, place.size.width));
  };
  const bool has_headline =
      view.prompt.empty() || rows_for(view.headline) + rows_for(view.prompt) <= place.size.height;
  const int rows = has_headline ? put_wrapped(grid, place, view.headline, theme.strong) : 0;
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

DiceLayout dice_in_panel(Size panel, int count) {
  constexpr int room_for_words = 20;
  const auto fits = [&](Size die, Size least) {
    return panel.holds(least) && (count * (die.width + 1)) + room_for_words <= panel.width;
  };
  if (fits(large_die, {36, 34})) return {large_die, count};
  return {fits(medium_die, {34, 26}) ? medium_die : usual_die, count};
}

DiceLayout dice_in_strip(int width, int count) {
  for (const Size die : {usual_die, narrow_die}) {
    if (const DiceLayout row{die, count}; row.size().width <= width) return row;
  }
  return {usual_die, count, true};
}

}  // namespace

Style banner_style(const Theme& theme, const GameView& view) {
  return view.board.turn ? theme.players[*view.board.turn].pawn : theme.selected;
}

int draw_panel(Grid& grid, Rect area, const Theme& theme, const Game& game, const GameView& view) {
  const DiceLayout dice = dice_in_panel(area.size, game.rules().dice_count);
  int row = area.size.height >= 30 ? 3 : 1;
  draw_banner(grid, area.top(row++), view.banner, banner_style(theme, view));
  row += draw_player_rows(grid, area.below(row), theme, game, view);
  if (!draw_yet_to_catch(grid, area.below(row).shrunk(2, 0), theme, view) && game.rules().teams)
    grid.put(area.at(5, row), cut_to(tell_teams(), area.size.width - 5), theme.faint);
  if (view.shows_places) return row;
  // Two dice leave the words beside them no room for margins.
  const int margin = dice.count == 1 ? 2 : 1;
  const Size size = dice.size();
  draw_dice(grid, area.at(margin, ++row), dice, theme, view);
  const Point words{size.width + (2 * margin), (size.height - 2) / 2};
  // A prompt may run on into the row of the hand, while there is none.
  const int rows_for_words =
      size.height - words.y + (has_hand_to_show(view) || dice.count == 1 ? 0 : 1);
  draw_prompt(grid, {area.at(words.x, row + words.y), {area.size.width - words.x, rows_for_words}},
              theme, view);
  row += size.height;
  draw_hand(grid, area.below(row).top(1).shrunk(2, 0), theme, view);
  const int rows = draw_choices(grid, area.below(row + 1), theme, view);
  return rows > 0 || view.hand ? row + 1 + rows : row;
}

Rect draw_strip(Grid& grid, Rect area, const Theme& theme, const Game& game, const GameView& view) {
  const int players = game.position().seated().size();
  const bool has_moves = area.size.width >= strip_for_moves;
  const DiceLayout dice = dice_in_strip(area.size.width, game.rules().dice_count);
  // Tiles that touch two dice would look like a part of them.
  const int hand_row =
      dice.size().height + (dice.is_column || (dice.count > 1 && area.size.height >= 19) ? 2 : 1);
  const Rect rest = area.below(hand_row + 1);
  const Rect standings = has_moves ? rest.below(rest.size.height - players) : rest;
  draw_player_rows(grid, standings, theme, game, view);
  if (view.shows_places) return {};
  draw_dice(grid, area.at((area.size.width - dice.size().width) / 2, 1), dice, theme, view);
  // Below a column of dice, the steps may take a second row.
  draw_hand(grid, dice.is_column ? area.below(hand_row - 1).top(2) : area.below(hand_row).top(1),
            theme, view);
  if (!has_moves) return standings.below(players);
  Rect middle = rest.top(rest.size.height - players);
  if (draw_yet_to_catch(grid, middle.below(middle.size.height - 1), theme, view))
    --middle.size.height;
  if (view.choices.empty()) {
    const std::string& words =
        view.prompt.empty() || view.dice_are_dark ? view.headline : view.prompt;
    middle = middle.below(put_wrapped(grid, middle.shrunk(1, 0), words, theme.strong));
  }
  return middle.below(draw_choices(grid, middle, theme, view));
}

}  // namespace ludo
