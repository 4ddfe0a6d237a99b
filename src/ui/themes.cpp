#include "ui/themes.hpp"

#include <algorithm>

namespace ludo {
namespace {

constexpr Symbols unicode_symbols{.square = "·",
                                  .lane = "░",
                                  .path = "•",
                                  .trail = "·",
                                  .target = "●",
                                  .safe = "◆",
                                  .star = "★",
                                  .goal = "⌂",
                                  .socket = "○",
                                  .onward = "+",

                                  .pip = "●",
                                  .home = "●",
                                  .away = "○",

                                  .times = "×",
                                  .separator = "·",
                                  .covered = "━",
                                  .ahead = "─",
                                  .pointer = "▸",
                                  .previous = "◂",
                                  .more_above = "▴",
                                  .more_below = "▾",
                                  .across = "─",
                                  .down = "│",
                                  .corners = {"┌", "┐", "└", "┘"},
                                  .sparks = {"*", "•", "■", "+"},
                                  .up_down = "↑↓",
                                  .left_right = "←→",
                                  .arrows = {"→", "↓", "←", "↑"}};

constexpr Symbols ascii_symbols{.square = ".",
                                .lane = ":",
                                .path = "o",
                                .trail = "~",
                                .target = "X",
                                .safe = "#",
                                .star = "*",
                                .goal = "=",
                                .socket = "_",
                                .onward = "+",

                                .pip = "O",
                                .home = "#",
                                .away = ".",

                                .times = "x",
                                .separator = "-",
                                .covered = "=",
                                .ahead = ".",
                                .pointer = ">",
                                .previous = "<",
                                .more_above = "^",
                                .more_below = "v",
                                .across = "-",
                                .down = "|",
                                .corners = {"+", "+", "+", "+"},
                                .sparks = {"*", "o", "'", "+"},
                                .up_down = "^v",
                                .left_right = "<>",
                                .arrows = {">", "v", "<", "^"}};

constexpr Style bold_style{.bold = true};
constexpr Style reversed_style{.bold = true, .reverse = true};

// Each ink is near enough to one of the 256-colour palette to look right there too. A yard is
// lighter than its pawns, so that a pawn beside it keeps its outline.
struct Shades {
  std::int32_t pawn, yard, lane, pale, mark;
};

struct Palette {
  PerColour<Shades> players;
  std::array<std::int32_t, 2> squares;
  std::int32_t court, safe, star, die, faint, selected;
};

constexpr PerColour<Shades> usual_shades{{{
    {.pawn = 0xd4181f, .yard = 0xfa5652, .lane = 0xfca9a6, .pale = 0xffd3cf, .mark = 0x7f0d12},
    {.pawn = 0x08802a, .yard = 0x3cc860, .lane = 0xa4eeaa, .pale = 0xd0f8d2, .mark = 0x08551a},
    {.pawn = 0xf7a600, .yard = 0xffd428, .lane = 0xffee66, .pale = 0xfff6b8, .mark = 0x6b5300},
    {.pawn = 0x0f50cc, .yard = 0x48a0ff, .lane = 0x90d0ff, .pale = 0xc0deff, .mark = 0x0a2f7f},
}}};

constexpr Palette standard_palette{.players = usual_shades,
                                   .squares = {0xfffdf6, 0xece7dc},
                                   .court = 0xfffdf6,
                                   .safe = 0xbcc3c9,
                                   .star = 0xffcf9e,
                                   .die = 0xf6f4ee,
                                   .faint = 0x8a8a8a,
                                   .selected = 0x40444c};

// The board is darker than a white window, so that it has an edge.
constexpr Palette light_palette{.players = usual_shades,
                                .squares = {0xf1eee6, 0xdedad0},
                                .court = 0xfffdf6,
                                .safe = 0xb0b7be,
                                .star = 0xffcf9e,
                                .die = 0x30333a,
                                .faint = 0x585858,
                                .selected = 0xb5d7ff};

// The pawns follow Okabe and Ito's vermilion, bluish green, yellow and blue.
constexpr Palette colour_blind_palette{
    .players = {{{
        {.pawn = 0xd55e00, .yard = 0xf89058, .lane = 0xffb990, .pale = 0xffdcc8, .mark = 0x6e3000},
        {.pawn = 0x009e73, .yard = 0x58d4ac, .lane = 0xa8f0d0, .pale = 0xd0faec, .mark = 0x00503c},
        {.pawn = 0xdcc800, .yard = 0xf4ee58, .lane = 0xf8f2a6, .pale = 0xfcfad4, .mark = 0x5c5600},
        {.pawn = 0x0062b2, .yard = 0x56a4e9, .lane = 0x8ecbf5, .pale = 0xb8dffa, .mark = 0x003c68},
    }}},
    .squares = {0xffffff, 0xe6e6e6},
    .court = 0xffffff,
    .safe = 0xbcbcbc,
    .star = 0xbcbcbc,
    .die = 0xf4f4f4,
    .faint = 0x8a8a8a,
    .selected = 0x444444};

/// Black or white letters, whichever read better on the ground as the terminal shows it.
Style lettering_on(std::int32_t ground, ColourDepth depth, bool bold = false) {
  const Ink shown = degraded({.back = Ink(ground)}, depth).back;
  const bool is_dark = contrast(shown, white_ink) >= 4.5;
  return {is_dark ? white_ink : black_ink, Ink(ground), bold};
}

Theme coloured_theme(const Palette& palette, ColourDepth depth) {
  constexpr Ink dot(0x767676);
  Theme theme;
  for (const Colour colour : all_colours) {
    const Shades& shades = palette.players[colour];
    const Ink mark(shades.mark);
    theme.players[colour] = {.pawn = lettering_on(shades.pawn, depth, true),
                             .yard = lettering_on(shades.yard, depth, true),
                             .court = {mark, Ink(palette.court)},
                             .lane = {mark, Ink(shades.lane)},
                             .other_lane = {mark, Ink(shades.pale)},
                             .mark = mark,
                             .spark = Ink(shades.pawn)};
  }
  theme.squares = {Style{dot, Ink(palette.squares[0])}, Style{dot, Ink(palette.squares[1])}};
  theme.safe = lettering_on(palette.safe, depth);
  theme.star = lettering_on(palette.star, depth);
  // Lilac and pink are no player's colours. The basic magenta has too little contrast.
  theme.path = {Ink(0x4b1580), Ink(0xdcb8ff), true};
  theme.target = lettering_on(depth == ColourDepth::eight ? 0x000000 : 0xff66d9, depth, true);
  theme.die = lettering_on(palette.die, depth);
  theme.used_die = {Ink(0x8a8f98), Ink(palette.selected)};
  constexpr std::array medals{0xffd21f, 0xd0d4d8, 0xdd9a66, 0x9a9a9a};
  std::ranges::transform(medals, theme.medals.begin(),
                         [&](int ink) { return lettering_on(ink, depth, true); });
  theme.faint = {.fore = Ink(palette.faint)};
  theme.selected =
      depth == ColourDepth::eight ? reversed_style : lettering_on(palette.selected, depth, true);
  return theme;
}

Theme colourless_theme() {
  Theme theme;
  for (Theme::Player& player : theme.players.values) player.pawn = reversed_style;
  theme.safe = theme.star = theme.path = theme.target = bold_style;
  theme.selected = theme.die = reversed_style;
  theme.medals.fill(reversed_style);
  return theme;
}

const Palette& palette_of(ThemeName name) {
  if (name == ThemeName::colour_blind) return colour_blind_palette;
  return name == ThemeName::light ? light_palette : standard_palette;
}

}  // namespace

Theme make_theme(ThemeName name, ColourDepth depth, bool ascii) {
  if (name == ThemeName::mono) depth = ColourDepth::none;
  Theme theme =
      depth == ColourDepth::none ? colourless_theme() : coloured_theme(palette_of(name), depth);
  theme.strong = bold_style;
  theme.alarm = reversed_style;
  theme.depth = depth;
  theme.ascii = ascii;
  theme.symbols = ascii ? ascii_symbols : unicode_symbols;
  // Without tints the ring's squares are dotted, and a trail needs another sign.
  if (!theme.has_tints()) theme.symbols.trail = "~";
  return theme;
}

}  // namespace ludo
