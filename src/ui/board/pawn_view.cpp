#include "ui/board/pawn_view.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text/text.hpp"
#include "ui/words/names.hpp"

namespace ludo {
namespace {

std::string lone_label(const Pile& pile, const Theme& theme) {
  const std::string letter = colour_letter(pile.colour);
  if (pile.role == Pile::Role::target) return fmt::format(">{}<", letter);
  if (pile.count > 1)
    return fmt::format("{}{}{}", pile.tag.empty() ? letter : pile.tag, theme.symbols.times,
                       pile.count);
  switch (pile.role) {
    case Pile::Role::listed: return fmt::format("({})", pile.tag);
    case Pile::Role::highlighted: return fmt::format("[{}]", pile.tag);
    case Pile::Role::stuck: return fmt::format("{}:{}", letter, pile.tag);
    default: return colour_chip(pile.colour);
  }
}

/// The label of a shared square: a part for each pile, or for as many as there are columns.
std::vector<std::string> shared_label(const std::vector<Pile>& piles, const Theme& theme,
                                      int room) {
  std::vector<std::string> parts;
  parts.reserve(piles.size());
  for (const Pile& pile : piles)
    parts.push_back(pile.tag.empty() ? colour_letter(pile.colour) : pile.tag);
  int spare = room - static_cast<int>(parts.size());
  if (spare < 0) {
    parts.resize(room);
    parts.back() = "+";
  }
  for (std::size_t i = 0; i < parts.size(); ++i) {
    // A move's number and a count would read as one number.
    const std::string count =
        fmt::format("{}{}", piles[i].tag.empty() ? "" : theme.symbols.times, piles[i].count);
    if (piles[i].count == 1 || columns_of(count) > spare) continue;
    parts[i] += count;
    spare -= columns_of(count);
  }
  if (room - spare == 2) {
    const Pile& first = piles.front();
    if (first.role == Pile::Role::target)
      parts.front().insert(0, ">");
    else
      parts.front() += first.tag.empty() ? " " : ")";
  }
  return parts;
}

Stencil pawn_shape(Patch square) {
  if (square.height < 4) return [](int, int) { return true; };
  if (square.height > 4) return disc_in(square);
  // The label can't be in the middle of two rows, so it goes on the foot of a figure.
  return [](int x, int y) { return y >= 2 || std::abs(x - 2) <= 1; };
}

}  // namespace

void draw_piles(Grid& grid, Patch square, const Theme& theme, const std::vector<Pile>& piles) {
  const auto parts = piles.size() == 1 ? std::vector{lone_label(piles.front(), theme)}
                                       : shared_label(piles, theme, square.width);
  int columns = 0;
  for (const std::string& part : parts) columns += columns_of(part);
  const Stencil shape = pawn_shape(square);
  Point point = square.middle() + Point{-(columns / 2), 0};
  for (std::size_t i = 0; i < parts.size(); ++i) {
    // Each colour has the slice of the pawn that its part of the label is in.
    const int left = i == 0 ? 0 : point.x - square.x;
    const Style style = theme.players[piles[i].colour].pawn;
    paint(grid, square, style, [&](int x, int y) { return x >= left && shape(x, y); });
    for (const Glyph& glyph : glyphs_of(parts[i])) {
      Style letter = style;
      letter.underline = piles[i].moved && glyph.text != " ";
      point = grid.put(point, glyph.text, letter);
    }
  }
}

}  // namespace ludo
