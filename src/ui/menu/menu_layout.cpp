#include "ui/menu/menu_layout.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/model/head_start.hpp"
#include "ui/kit/frame.hpp"
#include "ui/words/hand_words.hpp"
#include "ui/words/names.hpp"

namespace ludo {

MenuLayout draw_menu_layout(Grid& grid, const Theme& theme, const Rules& rules,
                            const BoardView& view, Size body) {
  const Size window = grid.size();
  for (BoardShape& shape : board_shapes(plan_of(rules.board))) {
    const Size board = shape.size();
    if (!window.holds({board.width + body.width + 4, board.height + 2})) continue;
    const int gap = std::min(6, window.width - board.width - body.width - 2);
    const Rect frame = centred_in(
        window, {board.width + gap + body.width + 2, std::max(board.height, body.height) + 4});
    const Rect room = inside(frame);
    const int height = std::min(body.height, room.size.height);
    shape.corner = frame.at(1, (frame.size.height - board.height) / 2);
    draw_board(grid, shape, theme, rules, view);
    return {frame,
            {room.at(board.width + gap, (room.size.height - height) / 2), {body.width, height}}};
  }
  const Rect frame = centred_in(window, {std::max(50, body.width + 6), body.height + 4});
  return {frame, inside(frame)};
}

Grid draw_list_screen(const Form& form, std::vector<FormRow> rows, const std::string& help,
                      const std::string& title, Size window, const Theme& theme) {
  constexpr int help_rows = 3;
  constexpr int before_notes = 5;
  constexpr int value_width = 16;
  int labels = 0;
  int notes = 0;
  for (const FormRow& row : rows) {
    labels = std::max(labels, columns_of(row.label) + 4);
    notes = std::max(notes, columns_of(row.note));
  }
  Grid grid(window, theme.ascii);
  const Rect frame = centred_in(window, {std::max(50, labels + before_notes + notes + 4),
                                         static_cast<int>(rows.size()) + help_rows + 5});
  for (FormRow& row : rows) {
    if (labels + before_notes + notes > inside(frame).size.width) row.note.clear();
    if (!row.note.empty() && row.help.find(row.note) != std::string::npos) row.help = help;
  }
  draw_title(grid, frame, theme, title);
  form.draw(grid, {inside(frame), labels + 1, value_width, help_rows}, theme, rows);
  draw_key_hints(grid, frame, theme, form.hints(theme, rows, {escape_hint(tr("back"))}));
  return grid;
}

BoardView starting_board(const Setup& setup) {
  const Seats& seats = setup.seats;
  BoardView board = board_view_of(first_position(setup, four_colours, Colour::red));
  if (setup.variant.rules.capture_first) board.closed_lanes = taken(seats);
  for (const Colour colour : all_colours) {
    if (!taken(seats).contains(colour)) {
      board.pawns[colour].clear();
    } else if (seats[colour].is_open()) {
      board.names[colour] = trc("a seat that nobody has", "open");
    } else {
      board.names[colour] = yard_name(seats, colour);
    }
  }
  return board;
}

BoardView board_of(const Game& game) {
  BoardView view = board_view_of(game.position());
  view.closed_lanes = yet_to_catch(game.rules(), game.position());
  for (const Colour colour : clockwise(taken(game.seats())))
    view.names[colour] = yard_name(game.seats(), colour);
  return view;
}

BoardView sample_board() {
  BoardView view;
  view.pawns = {{{{0, 9, 24, 57}, {0, 0, 15, 54}, {0, 7, 7, 43}, {0, 0, 3, 33}}}};
  view.names = {{tr("Hare"), tr("Fox"), tr("Duck"), tr("Owl")}};
  return view;
}

}  // namespace ludo
