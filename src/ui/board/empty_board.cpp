#include "ui/board/empty_board.hpp"

#include <fmt/format.h>

#include "rules/squares.hpp"
#include "ui/board/board_shape.hpp"

namespace ludo {
namespace {

class EmptyBoard {
public:
  EmptyBoard(Grid& grid, Point corner, const Theme& theme, const Rules& rules)
      : grid_(grid),
        corner_(corner),
        theme_(theme),
        rules_(rules),
        shape_(rules.board, theme.ascii),
        track_(track_of(rules.board)) {}

  void draw() {
    grid_.fill({corner_, shape_.size()}, theme_.paper);
    for (int index = 0; index < track_.squares; ++index) draw_ring_square(index);
    for (const Colour colour : all_colours) {
      draw_yard(colour);
      draw_way_home(colour);
    }
  }

private:
  void put_square(Point point, std::string_view symbol, Style style) {
    grid_.put(corner_ + point, fmt::format(" {} ", symbol), style);
  }

  void join(Point from, Point to) {
    if (!shape_.is_spaced()) return;
    const Point middle{((from.x + to.x) / 2) + 1, (from.y + to.y) / 2};
    grid_.put(corner_ + middle, from.y == to.y ? theme_.symbols.across : theme_.symbols.down,
              theme_.paper);
  }

  void draw_ring_square(int index) {
    const auto owner = static_cast<Colour>(index / track_.quarter());
    const Progress progress = (index % track_.quarter()) + 1;
    const Symbols& symbols = theme_.symbols;
    const Point point = shape_.ring_square(index);
    const bool safe = is_safe_square(rules_, progress);
    if (progress == start_square) {
      const Style style = theme_.players[owner].lane;
      put_square(point, symbols.arrows[owner], style);
      if (safe || rules_.own_start_safe) grid_.put(corner_ + point, symbols.safe, style);
    } else if (is_star_square(rules_, progress)) {
      put_square(point, symbols.star, theme_.marked);
      if (safe) grid_.put(corner_ + point, symbols.safe, theme_.marked);
    } else if (safe) {
      put_square(point, symbols.safe, theme_.marked);
    } else {
      put_square(point, symbols.square, theme_.squares[shape_.is_spaced() ? 0 : index % 2]);
    }
    join(point, shape_.ring_square((index + 1) % track_.squares));
  }

  void draw_way_home(Colour colour) {
    for (Progress progress = track_.ring_end + 1; progress <= track_.last; ++progress) {
      const Point point = shape_.square(colour, progress);
      put_square(point, track_.is_home(progress) ? theme_.symbols.goal : theme_.symbols.lane,
                 theme_.players[colour].lane);
      join(shape_.square(colour, progress - 1), point);
    }
  }

  void draw_yard(Colour colour) {
    const Theme::Player& styles = theme_.players[colour];
    const Rect area = shape_.yard_area(colour);
    grid_.fill({corner_ + area.corner, area.size}, styles.yard);
    if (theme_.ascii) {
      grid_.fill({corner_ + area.at(2, 1), {area.size.width - 4, area.size.height - 2}},
                 styles.socket);
    }
    for (int index = 0; index < rules_.pawns; ++index) {
      const Point point = shape_.socket(colour, index);
      draw_rim(corner_ + point, styles);
      put_square(point, theme_.symbols.socket, styles.socket);
    }
  }

  /// A border as thick above and below as it is at the sides.
  void draw_rim(Point socket, const Theme::Player& styles) {
    if (theme_.ascii || styles.socket.back == styles.yard.back) return;
    const Style half{styles.socket.back, styles.yard.back};
    for (int x = -1; x <= BoardShape::square_width; ++x) {
      grid_.put(socket + Point{x, -1}, "▄", half);
      grid_.put(socket + Point{x, 0}, " ", styles.socket);
      grid_.put(socket + Point{x, 1}, "▀", half);
    }
  }

  Grid& grid_;
  Point corner_;
  const Theme& theme_;
  const Rules& rules_;
  BoardShape shape_;
  Track track_;
};

}  // namespace

void draw_empty_board(Grid& grid, Point corner, const Theme& theme, const Rules& rules) {
  EmptyBoard(grid, corner, theme, rules).draw();
}

}  // namespace ludo
