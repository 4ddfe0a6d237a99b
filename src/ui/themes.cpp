#include "ui/themes.hpp"

namespace ludo {
namespace {

constexpr Symbols unicode_symbols{.square = "·",
                                  .lane = "·",
                                  .path = "•",
                                  .trail = "•",
                                  .target = "◎",
                                  .safe = "◆",
                                  .star = "★",
                                  .goal = "⌂",
                                  .socket = "○",

                                  .pip = "●",
                                  .home = "●",
                                  .away = "○",
                                  .bar = "■",
                                  .times = "×",
                                  .separator = "·",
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
                                  .arrows = {{"→", "↓", "←", "↑"}}};

constexpr Symbols ascii_symbols{.square = ".",
                                .lane = ":",
                                .path = "o",
                                .trail = "~",
                                .target = "X",
                                .safe = "#",
                                .star = "*",
                                .goal = "=",
                                .socket = "_",

                                .pip = "O",
                                .home = "#",
                                .away = ".",
                                .bar = "#",
                                .times = "x",
                                .separator = "-",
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
                                .arrows = {{">", "v", "<", "^"}}};

constexpr Style bold_style{.bold = true};
constexpr Style reversed_style{.bold = true, .reverse = true};

// Inks of the 256-colour palette, which no terminal's colour scheme changes.
constexpr Ink true_black = 16;
constexpr Ink true_white = 231;

struct Shades {
  Ink pawn, letter, yard, lane, pale, mark;
};

struct Palette {
  PerColour<Shades> players;
  std::array<Ink, 2> squares;
  Ink court, safe, star, path, paper, line, faint;
  Style selected;
};

constexpr Palette standard_palette{
    .players =
        {{{{.pawn = 160, .letter = true_white, .yard = 210, .lane = 217, .pale = 224, .mark = 124},
           {.pawn = 28, .letter = true_white, .yard = 114, .lane = 157, .pale = 194, .mark = 22},
           {.pawn = 220, .letter = true_black, .yard = 222, .lane = 229, .pale = 230, .mark = 94},
           {.pawn = 26, .letter = true_white, .yard = 111, .lane = 153, .pale = 195, .mark = 25}}}},
    .squares = {255, 253},
    .court = true_white,
    .safe = 116,
    .star = 215,
    .path = 183,
    .paper = 238,
    .line = 250,
    .faint = 244,
    .selected = {true_white, 239, true}};

constexpr Palette light_palette{
    .players =
        {{{{.pawn = 160, .letter = true_white, .yard = 210, .lane = 217, .pale = 224, .mark = 124},
           {.pawn = 28, .letter = true_white, .yard = 114, .lane = 157, .pale = 194, .mark = 22},
           {.pawn = 214, .letter = true_black, .yard = 221, .lane = 229, .pale = 230, .mark = 94},
           {.pawn = 26, .letter = true_white, .yard = 111, .lane = 153, .pale = 195, .mark = 25}}}},
    .squares = {254, 252},
    .court = 255,
    .safe = 116,
    .star = 216,
    .path = 183,
    .paper = 249,
    .line = 240,
    .faint = 240,
    .selected = {true_black, 153, true}};

// The pawns are the nearest to Okabe and Ito's vermilion, bluish green, yellow and blue.
constexpr Palette colour_blind_palette{
    .players =
        {{{{.pawn = 166, .letter = true_black, .yard = 216, .lane = 223, .pale = 224, .mark = 130},
           {.pawn = 36, .letter = true_black, .yard = 115, .lane = 158, .pale = 194, .mark = 23},
           {.pawn = 226, .letter = true_black, .yard = 186, .lane = 230, .pale = 229, .mark = 58},
           {.pawn = 25, .letter = true_white, .yard = 74, .lane = 153, .pale = 195, .mark = 24}}}},
    .squares = {254, 252},
    .court = 255,
    .safe = 248,
    .star = 248,
    .path = 182,
    .paper = 238,
    .line = 250,
    .faint = 244,
    .selected = {true_white, 239, true}};

Theme tinted_theme(const Palette& palette) {
  constexpr Ink dot = 245;
  Theme theme;
  for (const Colour colour : all_colours) {
    const Shades& shades = palette.players[colour];
    theme.players[colour] = {.pawn = {shades.letter, shades.pawn, true},
                             .yard = {true_black, shades.yard},
                             .court = {shades.mark, palette.court},
                             .lane = {shades.mark, shades.lane},
                             .other_lane = {shades.mark, shades.pale},
                             .home = {shades.mark, shades.yard},
                             .mark = shades.letter == true_white ? shades.pawn : shades.mark,
                             .spark = shades.pawn};
  }
  theme.squares = {Style{dot, palette.squares[0]}, Style{dot, palette.squares[1]}};
  theme.safe = {true_black, palette.safe};
  theme.star = {true_black, palette.star};
  theme.path = {true_black, palette.path, true};
  theme.paper = {palette.line, palette.paper};
  theme.faint = {.fore = palette.faint};
  theme.selected = palette.selected;
  return theme;
}

Theme eight_colour_theme(bool colour_blind) {
  enum : std::uint8_t { black, red, green, yellow, blue, magenta, cyan, white };
  // Lanes are black, or a pawn in one would have no edge. Black letters are not bold, which
  // would turn them grey on many of these terminals.
  const auto player = [](Ink ink, Ink letter) {
    // Blue can hardly be seen on black, nor the light inks on white.
    const Style lane{ink == blue ? Ink{cyan} : ink, black, true};
    return Theme::Player{.pawn = {letter, ink, letter == white},
                         .yard = {letter, ink},
                         .court = {black, white},
                         .lane = lane,
                         .other_lane = lane,
                         .home = lane,
                         .mark = letter == white ? ink : Ink{black},
                         .spark = ink};
  };
  Theme theme;
  theme.players = {{player(red, white), player(colour_blind ? cyan : green, black),
                    player(yellow, black), player(blue, white)}};
  theme.squares.fill({black, white});
  theme.safe = theme.star = {black, white};
  theme.path = {black, colour_blind ? green : cyan};
  theme.paper = {white, black};
  theme.selected = reversed_style;
  return theme;
}

Theme colourless_theme() {
  Theme theme;
  for (Theme::Player& player : theme.players.values) player.pawn = reversed_style;
  theme.safe = theme.star = theme.path = bold_style;
  theme.selected = reversed_style;
  return theme;
}

Theme inks_for(ThemeName name, ColourDepth depth) {
  if (depth == ColourDepth::none) return colourless_theme();
  if (depth == ColourDepth::eight) return eight_colour_theme(name == ThemeName::colour_blind);
  if (name == ThemeName::colour_blind) return tinted_theme(colour_blind_palette);
  return tinted_theme(name == ThemeName::light ? light_palette : standard_palette);
}

}  // namespace

Theme make_theme(ThemeName name, ColourDepth depth, bool ascii) {
  if (name == ThemeName::mono) depth = ColourDepth::none;
  Theme theme = inks_for(name, depth);
  theme.strong = bold_style;
  theme.alarm = reversed_style;
  theme.depth = depth;
  theme.ascii = ascii;
  theme.symbols = ascii ? ascii_symbols : unicode_symbols;
  if (!theme.has_tints() && !ascii) {
    // Without tints, lanes and trails need signs that the ring and the path don't have.
    theme.symbols.lane = "▪";
    theme.symbols.trail = "~";
  }
  return theme;
}

}  // namespace ludo
