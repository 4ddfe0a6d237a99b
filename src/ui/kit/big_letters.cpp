#include "ui/kit/big_letters.hpp"

#include <algorithm>
#include <array>

#include "base/text/text.hpp"

namespace ludo {
namespace {

constexpr int letter_height = 5;

/// The letter's pixels, row by row. Empty for one that the font lacks.
std::string_view pixels_of(char letter) {
  constexpr std::array<std::string_view, 26> alphabet{
      ".#.#.#####.##.#",           "##.#.###.#.###.",
      ".###..#..#...##",           "##.#.##.##.###.",
      "####..##.#..###",           "####..##.#..#..",
      ".###..#.##.#.##",           "#.##.#####.##.#",
      "###.#..#..#.###",           "..#..#..##.#.#.",
      "#.##.###.#.##.#",           "#..#..#..#..###",
      "#...###.###.#.##...##...#", "#..###.##.###..##..#",
      ".#.#.##.##.#.#.",           "##.#.###.#..#..",
      ".#.#.##.###..##",           "##.#.###.#.##.#",
      ".###...#...###.",           "###.#..#..#..#.",
      "#.##.##.##.####",           "#.##.##.##.#.#.",
      "#...##...##.#.###.###...#", "#.##.#.#.#.##.#",
      "#.##.#.#..#..#.",           "###..#.#.#..###"};
  if (letter == ' ') return ".....";
  if (letter == '!') return "###.#";
  return letter >= 'a' && letter <= 'z' ? alphabet[letter - 'a'] : "";
}

}  // namespace

std::optional<BigText> BigText::fitting(const std::string& text, Size room, const Theme& theme) {
  std::array<std::string, letter_height> rows;
  for (const char letter : case_folded(text)) {
    const std::string_view pixels = pixels_of(letter);
    if (pixels.empty()) return std::nullopt;
    const std::size_t width = pixels.size() / letter_height;
    for (std::size_t y = 0; y < rows.size(); ++y)
      rows[y].append(rows[y].empty() ? "" : ".").append(pixels.substr(y * width, width));
  }
  const int scale = std::min({2, room.width / std::max(1, static_cast<int>(rows[0].size())),
                              2 * room.height / letter_height});
  if (scale <= 0 || theme.ascii || theme.depth == ColourDepth::none) return std::nullopt;
  BigText big;
  for (const std::string& row : rows) {
    std::string scaled;
    for (const char pixel : row) scaled.append(scale, pixel);
    big.rows_.insert(big.rows_.end(), scale, scaled);
  }
  return big;
}

Size BigText::size() const {
  return {static_cast<int>(rows_.front().size()), static_cast<int>(rows_.size() + 1) / 2};
}

void BigText::draw(Grid& grid, Rect area, Style style) const {
  paint_bitmap(grid, area, style, {rows_.begin(), rows_.end()});
}

}  // namespace ludo
