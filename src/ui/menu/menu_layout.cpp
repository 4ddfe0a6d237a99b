#include "ui/menu/menu_layout.hpp"

#include <algorithm>

#include "base/text/translate.hpp"
#include "ui/kit/frame.hpp"
#include "ui/words/names.hpp"

namespace ludo {

MenuLayout draw_menu_layout(Grid& grid, const Theme& theme, const Rules& rules,
                            const BoardView& view, Size body) {
  const Size window = grid.size();
  for (BoardShape& shape : board_shapes(rules.board, theme)) {
    const Size board = shape.size();
    if (!window.holds({board.width + body.width + 4, board.height + 4})) continue;
    const int gap = std::min(6, window.width - board.width - body.width - 2);
    const Rect frame = centred_in(
        window, {board.width + gap + body.width + 2, std::max(board.height, body.height) + 4});
    const Rect room = inside(frame);
    const int height = std::min(body.height, room.size.height);
    shape.corner = room.at(0, (room.size.height - board.height) / 2);
    draw_board(grid, shape, theme, rules, view);
    return {frame,
            {room.at(board.width + gap, (room.size.height - height) / 2), {body.width, height}}};
  }
  const Rect frame =
      centred_in(window, {std::max(smallest_window.width, body.width + 6), body.height + 4});
  return {frame, inside(frame)};
}

BoardView starting_board(const Setup& setup) {
  const Seats& seats = setup.seats;
  BoardView board = board_view_of(
      setup.position.value_or(start_position(setup.variant.rules, four_colours, Colour::red)));
  for (const Colour colour : all_colours) {
    if (!taken(seats).contains(colour)) {
      board.pawns[colour].clear();
    } else if (seats[colour].is_open()) {
      board.names[colour] = tr("open");
    } else {
      board.names[colour] =
          seats[colour].is_human() ? player_name(seats, colour) : bot_label(seats[colour]);
    }
  }
  return board;
}

BoardView sample_board() {
  BoardView view;
  view.pawns = {{{{0, 9, 24, 57}, {0, 0, 15, 54}, {0, 7, 7, 43}, {0, 0, 3, 33}}}};
  return view;
}

}  // namespace ludo
