#include "ui/board/empty_board.hpp"

#include <cstdlib>

#include "rules/squares.hpp"

namespace ludo {
namespace {

/// The colour whose side of a patch a pixel is nearest to.
Colour side_of(Patch patch, int x, int y) {
  const int right = ((2 * x) + 1 - patch.width) * patch.height;
  const int down = ((2 * y) + 1 - patch.height) * patch.width;
  if (std::abs(right) > std::abs(down)) return right < 0 ? Colour::red : Colour::yellow;
  return down < 0 ? Colour::green : Colour::blue;
}

class EmptyBoard {
public:
  EmptyBoard(Grid& grid, const BoardShape& shape, const Theme& theme, const Rules& rules)
      : grid_(grid), shape_(shape), theme_(theme), rules_(rules), track_(track_of(rules.board)) {}

  void draw() {
    if (shape_.scale().spaced) grid_.fill(shape_.area(), theme_.paper);
    draw_centre();
    for (int index = 0; index < track_.squares; ++index) draw_ring_square(index);
    for (const Colour colour : all_colours) {
      draw_yard(colour);
      draw_way_home(colour);
    }
  }

private:
  void draw_square(Patch patch, std::string_view symbol, Style style) {
    paint(grid_, patch, style);
    // Without tints, it takes an outline to tell large squares apart.
    if (is_outlined()) draw_box(grid_, patch.cells(), theme_, style);
    grid_.put(patch.middle(), symbol, style);
  }

  bool is_outlined() const { return !theme_.has_tints() && shape_.scale().height >= 6; }
  bool needs_dots() const { return shape_.is_flat() || (!theme_.has_tints() && !is_outlined()); }

  /// On a large board, the sign stands on a diamond or a cross that can be seen from afar.
  void draw_marked_square(Patch patch, Style ground, bool star) {
    const Style style = star ? theme_.star : theme_.safe;
    const std::string_view symbol = star ? theme_.symbols.star : theme_.symbols.safe;
    if (patch.height < 7 || patch.height != patch.width) {
      draw_square(patch, symbol, style);
      return;
    }
    paint(grid_, patch, ground);
    paint(grid_, patch, style, [&](int x, int y) {
      const int across = std::abs(x - (patch.width / 2));
      const int down = std::abs(y - (patch.height / 2));
      if (!star) return across + down <= patch.width / 2;
      return std::min(across, down) == 0 || (across == down && across < patch.width / 2) ||
             across + down <= 2;
    });
    grid_.put(patch.middle(), symbol, style);
  }

  void join(Patch from, Patch to) {
    if (!shape_.scale().spaced) return;
    const Point a = from.middle();
    const Point b = to.middle();
    grid_.put({(a.x + b.x) / 2, (a.y + b.y) / 2},
              a.y == b.y ? theme_.symbols.across : theme_.symbols.down, theme_.paper);
  }

  void draw_centre() {
    const Patch centre = shape_.centre();
    if (shape_.scale().spaced) return;
    paint(grid_, centre, theme_.paper);
    // The centre's triangles need the large board, and finer pixels than width 3 or ASCII.
    if (rules_.board != Board::ring52 || shape_.scale().width == 3 || theme_.ascii) return;
    for (const Colour colour : all_colours) {
      paint(grid_, centre, theme_.players[colour].home,
            [&](int x, int y) { return side_of(centre, x, y) == colour; });
    }
  }

  void draw_ring_square(int index) {
    const auto owner = static_cast<Colour>(index / track_.quarter());
    const Progress progress = (index % track_.quarter()) + 1;
    const Symbols& symbols = theme_.symbols;
    const Patch patch = shape_.ring_square(index);
    const Point beside = patch.middle() + Point{-1, 0};
    const bool safe = is_safe_square(rules_, progress);
    const Style ground = theme_.squares[shape_.scale().spaced ? 0 : index % 2];
    if (progress == start_square) {
      const Style style = theme_.players[owner].lane;
      draw_square(patch, symbols.arrows[owner], style);
      if (safe || rules_.own_start_safe) grid_.put(beside, symbols.safe, style);
    } else if (is_star_square(rules_, progress)) {
      draw_marked_square(patch, ground, true);
      if (safe) grid_.put(beside, symbols.safe, theme_.star);
    } else if (safe) {
      draw_marked_square(patch, ground, false);
    } else {
      draw_square(patch, needs_dots() ? symbols.square : "", ground);
    }
    join(patch, shape_.ring_square((index + 1) % track_.squares));
  }

  void draw_way_home(Colour colour) {
    const Theme::Player& styles = theme_.players[colour];
    for (Progress progress = track_.ring_end + 1; progress <= track_.last; ++progress) {
      const Patch patch = shape_.square(colour, progress);
      const bool home = track_.is_home(progress);
      Style style = !shape_.is_flat() && (progress - track_.ring_end) % 2 == 0 ? styles.other_lane
                                                                               : styles.lane;
      if (home && rules_.board == Board::ring52) style = styles.home;
      const std::string_view step =
          shape_.is_flat() || !theme_.has_tints() ? theme_.symbols.lane : "";
      draw_square(patch, home ? theme_.symbols.goal : step, style);
      join(shape_.square(colour, progress - 1), patch);
    }
  }

  void draw_yard(Colour colour) {
    const Theme::Player& styles = theme_.players[colour];
    const Patch area = shape_.yard_area(colour);
    paint(grid_, area, styles.yard);
    if (theme_.depth == ColourDepth::none) {
      draw_box(grid_, area.cells(), theme_);
    } else if (!shape_.is_flat()) {
      paint(grid_, shape_.court(colour), styles.court);
    } else if (theme_.ascii) {
      paint(grid_, area.grown(-2, -2), styles.court);
    }
    draw_sockets(colour);
  }

  void draw_sockets(Colour colour) {
    const Theme::Player& styles = theme_.players[colour];
    const auto place = [&](int index) {
      return shape_.socket(colour, index, has_plain_yards(theme_));
    };
    // Grounds come first: on the small board one socket's reaches into another's row.
    for (int index = 0; index < rules_.pawns && shape_.is_flat(); ++index)
      paint(grid_, place(index).grown(1, 1), styles.court);
    for (int index = 0; index < rules_.pawns; ++index) {
      const Patch socket = place(index);
      if (theme_.has_tints() && !theme_.ascii && socket.height > 4) {
        const Patch hole = socket.grown(-1, -1);
        paint(grid_, socket, styles.home, disc_in(socket));
        paint(grid_, hole, styles.court, disc_in(hole));
      } else {
        grid_.put(socket.middle(), theme_.symbols.socket, styles.court);
      }
    }
  }

  Grid& grid_;
  const BoardShape& shape_;
  const Theme& theme_;
  const Rules& rules_;
  Track track_;
};

}  // namespace

void draw_empty_board(Grid& grid, const BoardShape& shape, const Theme& theme, const Rules& rules) {
  EmptyBoard(grid, shape, theme, rules).draw();
}

}  // namespace ludo
