#include "ui/kit/theme.hpp"

namespace ludo {
namespace {

constexpr Symbols unicode_symbols{.square = "·",
                                  .lane = "·",
                                  .path = "•",
                                  .target = "◎",
                                  .safe = "◆",
                                  .star = "★",
                                  .goal = "⌂",
                                  .socket = "○",
                                  .pip = "●",
                                  .home = "●",
                                  .away = "○",
                                  .pointer = "▸",
                                  .times = "×",
                                  .separator = "·",
                                  .across = "─",
                                  .down = "│",

                                  .up_down = "↑↓",
                                  .left_right = "←→",
                                  .arrows = {{"→", "↓", "←", "↑"}}};

constexpr Symbols ascii_symbols{.square = ".",
                                .lane = ":",
                                .path = "o",
                                .target = "X",
                                .safe = "#",
                                .star = "*",
                                .goal = "=",
                                .socket = "_",
                                .pip = "O",
                                .home = "#",
                                .away = ".",
                                .pointer = ">",
                                .times = "x",
                                .separator = "-",
                                .across = "-",
                                .down = "|",

                                .up_down = "j k",
                                .left_right = "h l",
                                .arrows = {{">", "v", "<", "^"}}};

constexpr Style bold_style{.bold = true};
constexpr Style reversed_style{.bold = true, .reverse = true};

Theme full_theme() {
  constexpr Ink black = 16;
  constexpr Ink white = 231;
  constexpr Ink lilac = 183;
  struct Shades {
    Ink pawn, letter, yard, lane, mark;
  };
  const auto player = [](Shades shades) {
    return Theme::Player{.pawn = {shades.letter, shades.pawn, true},
                         .yard = {shades.mark, shades.yard},
                         .socket = {shades.mark, white},
                         .lane = {shades.mark, shades.lane},
                         .path = {black, lilac, true}};
  };
  Theme theme;
  theme.players = {{player({.pawn = 160, .letter = white, .yard = 210, .lane = 217, .mark = 124}),
                    player({.pawn = 28, .letter = white, .yard = 114, .lane = 157, .mark = 22}),
                    player({.pawn = 220, .letter = black, .yard = 222, .lane = 229, .mark = 94}),
                    player({.pawn = 26, .letter = white, .yard = 111, .lane = 153, .mark = 25})}};
  theme.squares = {Style{245, white}, Style{245, 254}};
  theme.marked = {236, 251};
  theme.paper = {250, 238};
  theme.die = {black, 255, true};
  theme.faint = {.fore = 244};
  theme.selected = {white, 239, true};
  return theme;
}

Theme eight_colour_theme() {
  enum : std::uint8_t { black, red, green, yellow, blue, magenta, cyan, white };
  // Lanes are black, or a pawn in one would have no edge. Black letters are not bold, which
  // would turn them grey on many of these terminals.
  const auto player = [](Ink ink, Ink letter) {
    return Theme::Player{.pawn = {letter, ink, letter == white},
                         .yard = {letter, ink},
                         .socket = {black, white},
                         .lane = {ink, black, true},
                         .path = {black, cyan}};
  };
  Theme theme;
  theme.players = {
      {player(red, white), player(green, black), player(yellow, black), player(blue, white)}};
  theme.squares.fill({black, white});
  theme.marked = {black, white};
  theme.paper = {white, black};
  theme.die = {black, white};
  theme.selected = reversed_style;
  return theme;
}

Theme colourless_theme() {
  Theme theme;
  theme.players.values.fill(
      {.pawn = reversed_style, .yard = {}, .socket = {}, .lane = {}, .path = bold_style});
  theme.marked = bold_style;
  theme.die = reversed_style;
  theme.selected = reversed_style;
  return theme;
}

Theme inks_for(ColourDepth depth) {
  switch (depth) {
    case ColourDepth::full: return full_theme();
    case ColourDepth::eight: return eight_colour_theme();
    case ColourDepth::none: break;
  }
  return colourless_theme();
}

}  // namespace

Theme make_theme(ColourDepth depth, bool ascii) {
  Theme theme = inks_for(depth);
  theme.strong = bold_style;
  theme.alarm = reversed_style;
  theme.ascii = ascii;
  theme.symbols = ascii ? ascii_symbols : unicode_symbols;
  // Without a tint of its own, a lane needs a sign that the ring doesn't have.
  if (depth != ColourDepth::full && !ascii) theme.symbols.lane = "▪";
  return theme;
}

}  // namespace ludo
