#include <set>

#include "support/check.hpp"
#include "ui/kit/paint.hpp"
#include "ui/screens.hpp"
#include "ui/themes.hpp"

namespace ludo::test {
namespace {

/// As the theme's terminal shows it. The terminal's own two colours count as black on white.
double contrast_of(Style style, const Theme& theme) {
  style = degraded(style, theme.depth);
  if (style.fore == own_ink && style.back == own_ink) return 21;
  REQUIRE((style.fore != own_ink && style.back != own_ink));
  return contrast(style.fore, style.back);
}

TEST_CASE("every pawn, name and highlight has a contrast of at least 4.5 in every theme") {
  for (const Theme& theme : every_theme()) {
    INFO(static_cast<int>(theme.depth));
    for (const Style& style : {theme.selected, theme.path, theme.safe, theme.star, theme.die,
                               theme.medals[0], theme.medals[2], theme.medals[3], theme.target})
      CHECK(contrast_of(style, theme) >= 4.5);
    for (const Theme::Player& player : theme.players.values) {
      for (const Style& style : {player.pawn, player.yard, player.court})
        CHECK(contrast_of(style, theme) >= 4.5);
    }
  }
}

TEST_CASE("at every depth the four pawns differ from each other, and from every square") {
  for (const Theme& theme : every_theme()) {
    if (theme.depth == ColourDepth::none) continue;
    std::set<int> grounds;
    for (const Style& style :
         {theme.squares[0], theme.squares[1], theme.safe, theme.star, theme.path, theme.target})
      grounds.insert(colour_number(style.back, theme.depth));
    for (const Theme::Player& player : theme.players.values) {
      for (const Style& style : {player.lane, player.other_lane, player.court})
        grounds.insert(colour_number(style.back, theme.depth));
    }
    for (const Theme::Player& player : theme.players.values)
      CHECK(grounds.insert(colour_number(player.pawn.back, theme.depth)).second);
    // With tints a pawn stands out beside its yard, and without them the two must match.
    for (const Theme::Player& player : theme.players.values) {
      CHECK((colour_number(player.pawn.back, theme.depth) !=
             colour_number(player.yard.back, theme.depth)) == theme.has_tints());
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
          CHECK(contrast_of(grid.at(place_of(grid, text)).style, theme) >= 4.5);
      }
    }
  }
}

TEST_CASE("outside the board the terminal keeps its own background, and mono sets no colour") {
  for (const Theme& theme : every_theme())
    CHECK(choosing().grid(theme).at({0, 1}).style == Style{});
  const Grid mono = choosing().grid(make_theme(ThemeName::mono, ColourDepth::full, false));
  std::set<int> inks;
  for (int cell = 0; cell < 80 * 24; ++cell) {
    const Style style = mono.at({cell % 80, cell / 80}).style;
    inks.insert({style.fore.rgb(), style.back.rgb()});
  }
  CHECK(inks == std::set{own_ink.rgb()});
}

TEST_CASE("a pixel is half a cell, and leaves the other half as it was") {
  Grid grid({1, 1}, false);
  paint(grid, {0, 1, 1, 1}, {.back = Ink(20)});
  CHECK(grid.at({}) == Cell{"▄", {Ink(20), own_ink}});
  paint(grid, {0, 0, 1, 1}, {.back = Ink(30)});
  CHECK(grid.at({}) == Cell{"▀", {Ink(30), Ink(20)}});
  paint(grid, {0, 0, 1, 1}, {.back = Ink(20)});
  CHECK(grid.at({}) == Cell{" ", {own_ink, Ink(20)}});
}

}  // namespace
}  // namespace ludo::test
