// Colours are given as RGB, and each terminal gets the nearest that it has.
#pragma once

#include <cstdint>

namespace ludo {

/// `full` is the palette of 256 colours, and `direct` is true colour.
enum class ColourDepth : std::uint8_t { none, eight, full, direct };

class Ink {
public:
  /// The terminal's own colour for text or for the background.
  constexpr Ink() = default;
  /// From 0xRRGGBB.
  constexpr explicit Ink(std::int32_t rgb) : rgb_(rgb) {}

  constexpr std::int32_t rgb() const { return rgb_; }
  constexpr int red() const { return (rgb_ >> 16) & 0xff; }
  constexpr int green() const { return (rgb_ >> 8) & 0xff; }
  constexpr int blue() const { return rgb_ & 0xff; }

  friend bool operator==(Ink, Ink) = default;

private:
  std::int32_t rgb_ = -1;
};

inline constexpr Ink own_ink;
inline constexpr Ink black_ink(0x000000);
inline constexpr Ink white_ink(0xffffff);

struct Style {
  Ink fore = own_ink;
  Ink back = own_ink;
  bool bold = false;
  bool reverse = false;
  bool underline = false;

  friend bool operator==(const Style&, const Style&) = default;
};

/// The terminal's number for the colour nearest to an ink, or -1 for `own_ink`.
int colour_number(Ink ink, ColourDepth depth);

/// The style as it looks at that depth, with xterm's colours for the basic eight.
Style degraded(Style style, ColourDepth depth);

/// From 1 to 21, as WCAG defines it. Neither ink may be `own_ink`.
double contrast(Ink one, Ink other);

}  // namespace ludo
