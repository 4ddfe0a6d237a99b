#include <cmath>
#include <set>

#include "support/check.hpp"
#include "ui/kit/paint.hpp"
#include "ui/screens.hpp"
#include "ui/themes.hpp"

namespace ludo::test {
namespace {

/// Of an ink in xterm's palette, as WCAG defines it.
double luminance(Ink ink) {
  constexpr std::array basic{0x000000, 0xcd0000, 0x00cd00, 0xcdcd00,
                             0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5};
  const auto level = [&](int place, int shift) {
    if (ink < 8) return (basic.at(ink) >> shift) & 0xff;
    const int step = (ink - 16) / place % 6;
    if (ink >= 232) return 8 + (10 * (ink - 232));
    return step == 0 ? 0 : 55 + (40 * step);
  };
  const auto linear = [](double value) {
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
  };
  return (0.2126 * linear(level(36, 16) / 255.0)) + (0.7152 * linear(level(6, 8) / 255.0)) +
         (0.0722 * linear(level(1, 0) / 255.0));
}

/// The terminal's own two colours count as black on white.
double contrast(Style style) {
  if (style.fore == own_ink && style.back == own_ink) return 21;
  REQUIRE((style.fore != own_ink && style.back != own_ink));
  const double ratio = (luminance(style.fore) + 0.05) / (luminance(style.back) + 0.05);
  return std::max(ratio, 1 / ratio);
}

TEST_CASE("every pawn, name and highlight has a contrast of at least 4.5 in every theme") {
  for (const Theme& theme : every_theme()) {
    for (const Style& style : {theme.selected, theme.path, theme.safe, theme.star})
      CHECK(contrast(style) >= 4.5);
    for (const Theme::Player& player : theme.players.values) {
      CHECK(contrast(player.pawn) >= 4.5);
      CHECK(contrast(player.yard) >= 4.5);
    }
  }
}

TEST_CASE("on any colour's turn, in any theme, the die and the prompt can be read") {
  for (const Colour colour : all_colours) {
    const std::string position =
        "red=0,0 green=0,0 yellow=0,0 blue=0,0 turn=" + std::string(to_string(colour));
    Viewer viewer(setup_of("kids", "human,human,human,human", position));
    for (const Size window : {smallest_window, usual_window}) {
      viewer.resize(window);
      for (const Theme& theme : every_theme()) {
        const Grid grid = viewer.grid(theme);
        for (const char* text : {"?", "Space", "'s turn"})
          CHECK(contrast(grid.at(place_of(grid, text)).style) >= 4.5);
      }
    }
  }
}

TEST_CASE("outside the board the terminal keeps its own background, and mono sets no colour") {
  for (const Theme& theme : every_theme())
    CHECK(choosing().grid(theme).at({0, 1}).style == Style{});
  const Grid mono = choosing().grid(make_theme(ThemeName::mono, ColourDepth::full, false));
  std::set<Ink> inks;
  for (int cell = 0; cell < 80 * 24; ++cell) {
    const Style style = mono.at({cell % 80, cell / 80}).style;
    inks.insert({style.fore, style.back});
  }
  CHECK(inks == std::set{own_ink});
}

TEST_CASE("a pixel is half a cell, and leaves the other half as it was") {
  Grid grid({1, 1}, false);
  paint(grid, {0, 1, 1, 1}, {.back = 20});
  CHECK(grid.at({}) == Cell{"▄", {20, own_ink}});
  paint(grid, {0, 0, 1, 1}, {.back = 30});
  CHECK(grid.at({}) == Cell{"▀", {30, 20}});
  paint(grid, {0, 0, 1, 1}, {.back = 20});
  CHECK(grid.at({}) == Cell{" ", {own_ink, 20}});
}

}  // namespace
}  // namespace ludo::test
