#include "ui/board/empty_board.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "rules/squares.hpp"

namespace ludo {
namespace {

class EmptyBoard {
public:
  EmptyBoard(Grid& grid, const BoardShape& shape, const Theme& theme, const Rules& rules)
      : grid_(grid), shape_(shape), theme_(theme), rules_(rules), track_(track_of(rules.board)) {}

  void draw() {
    draw_centre();
    for (int index = 0; index < track_.squares; ++index) draw_ring_square(index);
    for (const Colour colour : all_colours) {
      draw_yard(colour);
      draw_way_home(colour);
    }
  }

private:
  void draw_square(Rect square, std::string_view sign, Style style) {
    grid_.fill(square, style);
    // Without tints, it takes an outline or a dot to tell squares apart.
    const bool is_outlined = !theme_.has_tints() && square.size.height >= 3;
    if (is_outlined) draw_box(grid_, square, theme_, style);
    const bool is_dotted = !theme_.has_tints() && !is_outlined;
    grid_.put(square.middle(), sign.empty() && is_dotted ? theme_.symbols.square : sign, style);
  }

  /// Each pixel belongs to the colour whose way home comes from its direction.
  void draw_centre() {
    const Patch centre = patch_of(shape_.centre());
    PerColour<Point> ways;
    for (const Colour colour : all_colours) {
      const Point lane = shape_.way_home(colour, 0).corner;
      const Point next = shape_.way_home(colour, 1).corner;
      ways[colour] = {std::clamp(lane.x - next.x, -1, 1), std::clamp(lane.y - next.y, -1, 1)};
    }
    const auto nearness = [&](Colour colour, int x, int y) {
      const int right = (2 * x) + 1 - centre.width;
      // ASCII has no half cells, so there the middle of the cell decides.
      const int down = (theme_.ascii ? 2 * (y | 1) : (2 * y) + 1) - centre.height;
      // A pixel on a diagonal goes to the upper or the lower triangle, so both sides look alike.
      return (ways[colour].x * right * 2 * centre.height) +
             (ways[colour].y * down * ((2 * centre.width) + 1));
    };
    for (const Colour colour : all_colours) {
      paint(grid_, centre, theme_.players[colour].yard, [&](int x, int y) {
        return std::ranges::max(all_colours, {},
                                [&](Colour each) { return nearness(each, x, y); }) == colour;
      });
    }
  }

  void draw_start_square(int index, std::string_view sign, const Theme::Player& styles) {
    // In the order of Symbols::arrows.
    static const std::array arrows{
        Bitmap{" #   ", " ##  ", " ### ", " ##  ", " #   "}, Bitmap{"#####", " ### ", "  #  "},
        Bitmap{"   # ", "  ## ", " ### ", "  ## ", "   # "}, Bitmap{"  #  ", " ### ", "#####"}};
    const Rect square = shape_.ring_square(index);
    const Point next = shape_.ring_square(index + 1).corner;
    const int across = std::clamp(next.x - square.corner.x, -1, 1);
    const int way = across != 0 ? 1 - across : 2 - std::clamp(next.y - square.corner.y, -1, 1);
    const Style style{styles.lane.fore, styles.lane.back, true};
    const bool has_pictures = shape_.has_pictures(theme_);
    draw_square(square, has_pictures ? "" : theme_.symbols.arrows[way], style);
    if (has_pictures) paint_bitmap(grid_, square, styles.yard, arrows[way]);
    grid_.put(square.at(square.size.width - 1, 0), sign, style);
  }

  /// On a large board, the sign is a picture that can be seen from afar.
  void draw_marked_square(Rect square, std::string_view sign, Style style) {
    static const Bitmap diamond{"  #  ", " ### ", "#####", " ### ", "  #  "};
    static const Bitmap star{"  #  ", "#####", " ### ", " # # "};
    const bool has_pictures = shape_.has_pictures(theme_);
    draw_square(square, has_pictures ? "" : sign, style);
    if (has_pictures)
      paint_bitmap(grid_, square, {.back = theme_.squares[0].fore},
                   sign == theme_.symbols.safe ? diamond : star);
  }

  /// In a flat square the number takes the place of a dot and moves a sign aside, but leaves a
  /// start square its arrow.
  void draw_number(int index, std::string_view sign) {
    const Rect square = shape_.ring_square(index);
    const bool is_start = index % track_.quarter() == 0;
    if (!grid_.contains(square.middle()) || (is_start && shape_.is_flat())) return;
    const Point point = square.at(0, square.size.height == 2 ? 1 : 0);
    const Style style = grid_.at(point).style;
    if (shape_.is_flat()) grid_.put(square.at(square.size.width - 1, 0), sign, style);
    grid_.put(point, fmt::format("{:{}}", printed_number(index), shape_.is_flat() ? 2 : 1),
              {sign.empty() ? theme_.squares[0].fore : theme_.safe.fore, style.back});
  }

  void draw_ring_square(int index) {
    const int quarter = track_.quarter();
    const Progress progress = (index % quarter) + 1;
    const Rect square = shape_.ring_square(index);
    const std::string_view sign = sign_at(theme_, rules_, progress);
    if (progress == start_square) {
      draw_start_square(index, sign, theme_.players[static_cast<Colour>(index / quarter)]);
    } else if (!sign.empty()) {
      draw_marked_square(square, sign,
                         is_star_square(rules_, progress) ? theme_.star : theme_.safe);
      if (is_star_square(rules_, progress) && sign != theme_.symbols.star)
        overlay(grid_, square.at(square.size.width - 1, 0), theme_.symbols.star, theme_.star.fore);
    } else {
      draw_square(square, "", theme_.squares[index % 2]);
    }
    if (has_numbers(shape_, rules_)) draw_number(index, sign);
  }

  void draw_way_home(Colour colour) {
    const Theme::Player& styles = theme_.players[colour];
    for (Progress progress = track_.ring_end + 1; progress <= track_.last; ++progress) {
      const Rect square = shape_.square(track_, colour, progress);
      const bool is_in_centre = shape_.centre().contains(square.corner);
      const Style style = (progress - track_.ring_end) % 2 == 0 ? styles.other_lane : styles.lane;
      if (!is_in_centre) draw_lane_square(square, style, styles.spark);
      if (track_.is_home(progress))
        grid_.put(square.middle(), theme_.symbols.goal, is_in_centre ? styles.yard : style);
    }
  }

  /// Without tints, a pattern in the player's colour stands in for one.
  void draw_lane_square(Rect square, Style style, Ink ink) {
    grid_.fill(square, style);
    if (theme_.has_tints()) return;
    for (int y = 0; y < square.size.height; ++y) {
      for (int x = 0; x < square.size.width; ++x)
        overlay(grid_, square.at(x, y), theme_.symbols.lane, ink);
    }
    grid_.put(square.middle(), theme_.symbols.square, style);
  }

  void draw_yard(Colour colour) {
    const Rect area = shape_.yard_area(colour);
    if (theme_.depth == ColourDepth::none) {
      draw_box(grid_, area, theme_);
      return;
    }
    const Patch court = shape_.court(colour);
    if (shape_.has_round_yards() && !theme_.ascii) {
      grid_.fill(area, theme_.has_tints() ? theme_.players[colour].other_lane
                                          : theme_.players[colour].court);
      paint(grid_, patch_of(area), theme_.players[colour].yard, disc_in(patch_of(area)));
      paint(grid_, court, theme_.players[colour].court, disc_in(court));
      return;
    }
    const bool is_round = !shape_.is_flat() && !theme_.ascii;
    grid_.fill(area, theme_.players[colour].yard);
    paint(grid_, court, theme_.players[colour].court, [&](int x, int y) {
      return !is_round || (x > 0 && x < court.width - 1) || (y > 0 && y < court.height - 1);
    });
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

bool has_numbers(const BoardShape& shape, const Rules& rules) {
  return rules.board == Board::ring68 && shape.square_size().width >= 3;
}

std::string_view sign_at(const Theme& theme, const Rules& rules, Progress progress) {
  const Track track = track_of(rules.board);
  if (is_safe_square(rules, progress) || (is_start_square(track, progress) && rules.own_start_safe))
    return theme.symbols.safe;
  return is_star_square(rules, progress) ? theme.symbols.star : "";
}

}  // namespace ludo
