#include "ui/review/chance_chart.hpp"

#include "base/text/text.hpp"
#include "ui/kit/colour_names.hpp"
#include "ui/kit/paint.hpp"
#include "ui/words/dice_words.hpp"

namespace ludo {
namespace {

constexpr int scale_width = 5;

std::string letters_of(ColourSet side) {
  std::string letters;
  for (const Colour colour : clockwise(side)) letters += colour_letter(colour);
  return letters;
}

/// Without colours, neighbouring bands differ in weight.
std::string_view shade_of(Colour colour, bool ascii) {
  constexpr PerColour<std::string_view> shades{{"█", "░", "▒", "·"}};
  constexpr PerColour<std::string_view> ascii_shades{{"#", ":", "=", "."}};
  return (ascii ? ascii_shades : shades)[colour];
}

}  // namespace

ChanceChart::ChanceChart(Rect area, const Reviewer& reviewer)
    : bands_{area.at(scale_width, 0), {area.size.width - scale_width, area.size.height - 1}},
      review_(reviewer.review()),
      sides_(sides_of(reviewer.game().rules(), reviewer.game().plays().front().before)) {}

std::size_t ChanceChart::play_in(int column) const {
  return (((column + 1) * review_.plays()) - 1) / bands_.size.width;
}

int ChanceChart::column_of(std::size_t play) const {
  return static_cast<int>(play * bands_.size.width / review_.plays());
}

std::size_t ChanceChart::side_at(int column, double depth) const {
  const WinChances& chances = review_.chances[play_in(column) + 1];
  for (std::size_t side = 0; side + 1 < sides_.size(); ++side) {
    depth -= chances[clockwise(sides_[side]).front()];
    if (depth < 0) return side;
  }
  return sides_.size() - 1;
}

void ChanceChart::draw_cell(Grid& grid, const Theme& theme, int column, int row) const {
  const Point point = bands_.at(column, row);
  const auto colour_at = [&](double part) {
    return clockwise(sides_[side_at(column, (row + part) / bands_.size.height)]).front();
  };
  if (theme.depth == ColourDepth::none) {
    grid.put(point, shade_of(colour_at(0.5), theme.ascii));
    return;
  }
  const Style upper = theme.players[colour_at(theme.ascii ? 0.5 : 0.25)].pawn;
  const Style lower = theme.players[colour_at(theme.ascii ? 0.5 : 0.75)].pawn;
  grid.set(point, {" ", upper});
  if (lower != upper) paint(grid, {point.x, (2 * point.y) + 1, 1, 1}, lower);
}

void ChanceChart::draw_letters(Grid& grid, const Theme& theme, int column) const {
  double top = 0;
  for (const ColourSet side : sides_) {
    const Colour colour = clockwise(side).front();
    const double rows = review_.chances[play_in(column) + 1][colour] * bands_.size.height;
    if (rows >= 1.5) {
      const Style style =
          theme.depth == ColourDepth::none ? theme.strong : theme.players[colour].pawn;
      grid.put(bands_.at(column, static_cast<int>(top + (rows / 2))), letters_of(side), style);
    }
    top += rows;
  }
}

void ChanceChart::draw(Grid& grid, const Theme& theme) const {
  constexpr int between_letters = 16;
  const auto [width, height] = bands_.size;
  for (int column = 0; column < width; ++column) {
    for (int row = 0; row < height; ++row) draw_cell(grid, theme, column, row);
    grid.put(bands_.at(column, height), theme.symbols.across, theme.faint);
  }
  for (int column = 1; column + 2 < width; column += between_letters)
    draw_letters(grid, theme, column);
  for (const auto& [row, share] : {std::pair(0, 1.0), {(height - 1) / 2, 0.5}, {height - 1, 0.0}}) {
    const std::string label = percent_text(share);
    grid.put(bands_.at(-1 - columns_of(label), row), label, theme.faint);
  }
  for (int number = 1; const std::size_t play : review_.turning_points)
    grid.put(bands_.at(column_of(play), height), std::to_string(number++), theme.strong);
}

void ChanceChart::draw_cursor(Grid& grid, const Theme& theme, std::size_t play) const {
  const int column = column_of(play);
  for (int row = 0; row < bands_.size.height; ++row) {
    const Colour colour =
        clockwise(sides_[side_at(column, (row + 0.5) / bands_.size.height)]).front();
    grid.put(bands_.at(column, row), theme.symbols.down, theme.players[colour].pawn);
  }
  const Point mark = bands_.at(column, bands_.size.height);
  const std::string under = grid.at(mark).text;
  grid.put(mark, under == theme.symbols.across ? theme.symbols.more_above : under, theme.selected);
}

}  // namespace ludo
