#include "ui/board/pawn_view.hpp"

#include <array>

#include "ui/kit/colour_names.hpp"
#include "ui/kit/paint.hpp"

namespace ludo {
namespace {

/// A pawn, row by row. "@" is its letter, "#" a whole cell, and "<", ">", "^" and "v" are the left,
/// right, upper and lower half of one.
using Figure = std::vector<std::string_view>;

/// The figures for a square of that many rows, the widest first.
std::vector<Figure> figures_for(int rows, bool ascii) {
  if (ascii) return {rows == 1 ? Figure{"(@)"} : Figure{"(@)", "/_\\"}};
  if (rows == 1) return {{">@<"}};
  if (rows == 2) return {{">@<", "v#v"}, {"@<", "#<"}};
  const Figure slim{" v ", ">@<", "v#v"};
  if (rows == 3) return {{" vvv ", "##@##", " ^^^ "}, slim};
  const Figure usual{" vvv ", ">#@#<", " ^#^ ", "v###v"};
  if (rows == 4) return {usual, slim};
  return {{"  vvv  ", " ##@## ", " ^###^ ", "  ###  ", "v#####v"}, usual, slim};
}

struct Piece {
  std::string letter;
  Style style;
};

void draw_figure(Grid& grid, Point corner, const Figure& figure, const Piece& piece) {
  for (int y = 0; y < std::ssize(figure); ++y) {
    for (int x = 0; x < std::ssize(figure[y]); ++x) {
      const Point point = corner + Point{x, y};
      const int pixel = 2 * point.y;
      switch (const char part = figure[y][x]) {
        case '@': grid.put(point, piece.letter, piece.style); break;
        case '#': grid.set(point, {" ", piece.style}); break;
        case '<': paint_side(grid, point, Side::left, piece.style); break;
        case '>': paint_side(grid, point, Side::right, piece.style); break;
        case '^': paint(grid, {point.x, pixel, 1, 1}, piece.style); break;
        case 'v': paint(grid, {point.x, pixel + 1, 1, 1}, piece.style); break;
        case ' ': break;
        default: grid.set(point, {{part}, piece.style});
      }
    }
  }
}

/// Figures stand side by side, or lean on each other. Returns whether they fit.
bool draw_figures(Grid& grid, Rect room, const std::vector<Piece>& pieces, bool ascii) {
  const int count = static_cast<int>(pieces.size());
  for (const Figure& figure : figures_for(room.size.height, ascii)) {
    const int width = static_cast<int>(figure.front().size());
    const int pitch = width * count <= room.size.width || ascii || width < 3 ? width : width - 1;
    const int spare = room.size.width - width - (pitch * (count - 1));
    if (spare < 0) continue;
    const int top = (room.size.height - static_cast<int>(figure.size()) + 1) / 2;
    for (int i = 0; i < count; ++i)
      draw_figure(grid, room.at((spare / 2) + (i * pitch), top), figure, pieces[i]);
    return true;
  }
  return false;
}

Style style_of(const Pile& pile, const Theme& theme, bool is_flat) {
  const Theme::Player& player = theme.players[pile.colour];
  if (!pile.is_pale || theme.depth == ColourDepth::none) return player.pawn;
  // A pale figure would hide most of a flat triangle, so there a pawn is a dot.
  if (is_flat) return {player.pawn.fore, player.yard.back, true};
  return {player.court.fore, player.court.back, true};
}

/// A piece for each pawn, if there are columns for them all. Otherwise there is a piece for each
/// colour, and then one for each count that fits.
std::vector<Piece> pieces_of(const std::vector<Pile>& piles, const Theme& theme, Size square) {
  const int columns = square.width;
  int pawns = 0;
  for (const Pile& pile : piles) pawns += pile.count;
  int spare = columns - static_cast<int>(piles.size());
  std::vector<Piece> pieces;
  for (const Pile& pile : piles) {
    const bool is_dot =
        pile.is_pale && square.height == 1 && theme.depth != ColourDepth::none && !theme.ascii;
    const Piece piece{is_dot ? std::string(theme.symbols.home) : colour_letter(pile.colour),
                      style_of(pile, theme, square.height == 1)};
    pieces.push_back({pile.tag.empty() ? piece.letter : pile.tag, piece.style});
    if (pawns <= columns) {
      pieces.insert(pieces.end(), pile.count - 1, piece);
    } else if (pile.count > 1 && spare >= 2) {
      pieces.push_back({std::string(theme.symbols.times), piece.style});
      pieces.push_back({std::to_string(pile.count), piece.style});
      spare -= 2;
    } else if (pile.count > 1 && spare-- > 0) {
      // A digit alone would read as the number of a move.
      constexpr std::array raised{"²", "³", "⁴"};
      pieces.push_back({theme.ascii ? "+" : raised.at(pile.count - 2), piece.style});
    }
  }
  if (std::ssize(pieces) > columns) {
    pieces.resize(columns);
    pieces.back().letter = "+";
  }
  return pieces;
}

/// Letters shoulder to shoulder, for pawns that have no room for their figures.
void draw_crowd(Grid& grid, Rect room, const std::vector<Piece>& pieces, bool ascii) {
  const int spare = room.size.width - static_cast<int>(pieces.size());
  const Figure pillar = room.size.height == 1 ? Figure{"@"} : Figure{"@", ascii ? "_" : "#"};
  Point point = room.at(spare / 2, (room.size.height - 1) / 2);
  if (spare == 1 && pieces.size() == 2 && !ascii) {
    paint_side(grid, point + Point{1, 0}, Side::left, pieces[0].style);
    paint_side(grid, point + Point{1, 0}, Side::right, pieces[1].style);
  } else if (spare == 1 && pieces.size() == 1) {
    ascii ? grid.set(point + Point{1, 0}, {" ", pieces[0].style})
          : paint_side(grid, point + Point{1, 0}, Side::left, pieces[0].style);
  }
  for (const Piece& piece : pieces) {
    draw_figure(grid, point, pillar, piece);
    point.x += spare == 1 && pieces.size() == 2 ? 2 : 1;
  }
}

}  // namespace

void draw_piles(Grid& grid, Rect square, const Theme& theme, const std::vector<Pile>& piles,
                std::string_view sign) {
  std::vector<Piece> pieces = pieces_of(piles, theme, square.size);
  const bool has_sign = !sign.empty() && std::ssize(pieces) < square.size.width;
  const bool is_flat = square.size.height == 1;
  for (Piece& piece : pieces) piece.style.underline = !sign.empty() && !has_sign && is_flat;

  Rect room = square;
  if (has_sign && (is_flat || pieces.size() > 1)) --room.size.width;
  if (is_flat && has_sign && pieces.size() == 1 && room.size.width == 2) {
    // The letter stays in the middle of its square.
    grid.put(room.corner, " " + pieces[0].letter, pieces[0].style);
  } else if (!draw_figures(grid, room, pieces, theme.ascii)) {
    draw_crowd(grid, room, pieces, theme.ascii);
  }
  const Point corner = square.at(square.size.width - 1, 0);
  if (has_sign && grid.contains(corner)) {
    const Ink ground = grid.at(corner).style.back;
    overlay(grid, corner, sign, ground == theme.target.back ? theme.target.fore : theme.safe.fore);
  } else if (!sign.empty() && !is_flat) {
    grid.put(square.at(square.size.width - 1, square.size.height - 1), sign, theme.safe);
  }
}

}  // namespace ludo
