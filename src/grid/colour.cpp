#include "grid/colour.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace ludo {
namespace {

// The palette has the 16 colours that a user may redefine, a cube of 6x6x6, and 24 greys.
constexpr int first_of_cube = 16;
constexpr int first_grey = 232;

constexpr int basic_black = 0;
constexpr int basic_white = 7;

Ink ink_of(int red, int green, int blue) {
  return Ink((red << 16) | (green << 8) | blue);
}

Ink palette_ink(int number) {
  constexpr std::array basic{0x000000, 0xcd0000, 0x00cd00, 0xcdcd00,
                             0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5};
  if (number < first_of_cube) return Ink(basic.at(number));
  if (number >= first_grey) return Ink(0x010101 * (8 + (10 * (number - first_grey))));
  const auto level = [&](int place) {
    const int step = (number - first_of_cube) / place % 6;
    return step == 0 ? 0 : 55 + (40 * step);
  };
  return ink_of(level(36), level(6), level(1));
}

int squared_distance(Ink a, Ink b) {
  const auto square = [](int value) { return value * value; };
  return square(a.red() - b.red()) + square(a.green() - b.green()) + square(a.blue() - b.blue());
}

int nearest_of_256(Ink ink) {
  const auto step = [](int level) { return level < 48 ? 0 : std::max(1, (level - 35) / 40); };
  const int in_cube =
      first_of_cube + (36 * step(ink.red())) + (6 * step(ink.green())) + step(ink.blue());
  const int mean = (ink.red() + ink.green() + ink.blue()) / 3;
  const int grey = first_grey + std::clamp((mean - 3) / 10, 0, 23);
  return squared_distance(ink, palette_ink(in_cube)) <= squared_distance(ink, palette_ink(grey))
             ? in_cube
             : grey;
}

/// Tints and shades count as greys, since the basic colours are all strong.
bool is_greyish(Ink ink) {
  const auto [low, high] = std::minmax({ink.red(), ink.green(), ink.blue()});
  return high - low < 48 || low >= 100 || high < 128;
}

/// By hue: the nearest by distance would turn most colours grey.
int nearest_of_eight(Ink ink) {
  const auto [low, high] = std::minmax({ink.red(), ink.green(), ink.blue()});
  if (is_greyish(ink)) return low + high > 255 ? basic_white : basic_black;
  const auto is_lit = [least = low + ((high - low) * 3 / 5)](int level) { return level > least; };
  return (is_lit(ink.red()) ? 1 : 0) + (is_lit(ink.green()) ? 2 : 0) + (is_lit(ink.blue()) ? 4 : 0);
}

double luminance(Ink ink) {
  const auto linear = [](int level) {
    const double value = level / 255.0;
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
  };
  return (0.2126 * linear(ink.red())) + (0.7152 * linear(ink.green())) +
         (0.0722 * linear(ink.blue()));
}

}  // namespace

int colour_number(Ink ink, ColourDepth depth) {
  if (ink == own_ink) return -1;
  switch (depth) {
    case ColourDepth::none: return -1;
    case ColourDepth::eight: return nearest_of_eight(ink);
    case ColourDepth::full: return nearest_of_256(ink);
    case ColourDepth::direct: break;
  }
  // Some direct-colour types keep their first 256 numbers for the palette.
  return ink.rgb() < 0x100 ? ink.rgb() + 0x100 : ink.rgb();
}

Style degraded(Style style, ColourDepth depth) {
  if (depth == ColourDepth::direct) return style;
  // Black or white might be the terminal's own background.
  if (depth == ColourDepth::eight && style.back == own_ink && is_greyish(style.fore))
    style.fore = own_ink;
  for (Ink* ink : {&style.fore, &style.back}) {
    const int number = colour_number(*ink, depth);
    *ink = number < 0 ? own_ink : palette_ink(number);
  }
  // Many terminals of eight colours show bold black as grey.
  if (depth == ColourDepth::eight && style.fore == black_ink) style.bold = false;
  return style;
}

double contrast(Ink one, Ink other) {
  const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return std::max(ratio, 1 / ratio);
}

}  // namespace ludo
