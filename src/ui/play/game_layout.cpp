#include "ui/play/game_layout.hpp"

#include <algorithm>
#include <optional>

#include "ui/board/die_view.hpp"
#include "ui/kit/frame.hpp"

namespace ludo {
namespace {

constexpr int title_and_keys = 2;
constexpr int panel_margins = 4;

int panel_width(Size window, const BoardShape& board) {
  constexpr int widest_panel = 48;
  return std::min(window.width - panel_margins - board.size().width, widest_panel);
}

Rect last_rows(Rect area, int rows) {
  return area.below(area.size.height - rows);
}

/// Beside a tall board the panel has the log too. The board may take every row of the window, and
/// then the title and the keys go above and below the panel.
std::optional<GameLayout> with_tall_panel(Size window, BoardShape board) {
  constexpr int key_rows_in_panel = 2;
  const Size size = board.size();
  const int panel = panel_width(window, board);
  if (size.height > window.height || panel < panel_size.width) return std::nullopt;
  const int spare = std::min(window.height - size.height, title_and_keys + 2);
  const bool spans = spare >= title_and_keys;
  const Rect frame =
      centred_in(window, {size.width + panel + panel_margins, size.height + (spans ? spare : 0)});
  board.corner = frame.at(1, spans ? spare / 2 : 0);
  const Rect column{board.corner + Point{size.width + 1, 0}, {panel + 2, size.height}};
  if (spans)
    return GameLayout{
        frame, board, true, frame.top(1), column.shrunk(1, 0), {}, last_rows(frame, 1)};
  const Rect side = column.shrunk(1, 0).top(size.height - key_rows_in_panel).below(1);
  return GameLayout{
      frame, board, true, column.top(1), side, {}, last_rows(column, key_rows_in_panel)};
}

std::optional<GameLayout> with_rows_below(Size window, BoardShape board) {
  constexpr int least_below = 3;
  constexpr int most_spare = 11;
  const Size size = board.size();
  const int panel = panel_width(window, board);
  const int body = std::max(size.height, panel_size.height);
  const int spare = std::min(window.height - title_and_keys - body, most_spare);
  if (spare < least_below || panel < panel_size.width) return std::nullopt;
  const Rect frame =
      centred_in(window, {size.width + panel + panel_margins, body + title_and_keys + spare});
  const int top = spare >= 6 ? 2 : 1;
  const int gap = spare >= 7 ? 1 : 0;
  board.corner = frame.at(1, top + ((body - size.height) / 2));
  return GameLayout{frame,
                    board,
                    true,
                    frame.top(1),
                    {frame.at(size.width + 3, top), {panel, body}},
                    frame.shrunk(1, 1).below(top + body + gap - 1),
                    last_rows(frame, 1)};
}

GameLayout with_strip(Size window, BoardShape board) {
  constexpr int widest_strip = 30;
  constexpr int most_below = 8;
  const Size size = board.size();
  const bool has_moves = window.width - size.width - 1 >= strip_for_moves;
  const int body = std::max(size.height, has_moves ? panel_size.height : 0);
  const Rect frame =
      centred_in(window, {size.width + 1 + widest_strip, body + title_and_keys + most_below});
  const int strip = std::max(usual_die.width, frame.size.width - size.width - 1);
  // A wide strip has the banner, if the rows below the board are few.
  const int top = !has_moves || frame.size.height - body > 4 ? 1 : 0;
  board.corner = frame.at(0, top + ((body - size.height) / 2));
  return {frame,
          board,
          false,
          frame.top(top),
          {frame.at(frame.size.width - strip, top), {strip, body}},
          frame.top(frame.size.height - 1).below(top + body),
          last_rows(frame, 1)};
}

}  // namespace

Size least_window_for(Board board) {
  const Size least = board_shapes(plan_of(board)).back().size();
  return {std::max(smallest_window.width, least.width + 1 + usual_die.width),
          std::max(smallest_window.height, least.height + title_and_keys + 1)};
}

GameLayout game_layout(Size window, Board board) {
  constexpr int tall = 22;
  const auto shapes = board_shapes(plan_of(board));
  for (const BoardShape& shape : shapes) {
    const bool is_tall = shape.size().height >= tall;
    if (const auto layout =
            is_tall ? with_tall_panel(window, shape) : with_rows_below(window, shape))
      return *layout;
    // A wider board is worth more than the full panel.
    const Size with_moves{shape.size().width + 1 + strip_for_moves, shape.size().height + 3};
    const Size with_moves_below{shape.size().width + usual_die.width, shape.size().height + 8};
    if (!is_tall && (window.holds(with_moves) || window.holds(with_moves_below)))
      return with_strip(window, shape);
  }
  return with_strip(window, shapes.back());
}

}  // namespace ludo
