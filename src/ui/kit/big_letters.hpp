// Capitals five pixels high, for the few words that must be seen across a room.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/kit/paint.hpp"

namespace ludo {

class BigText {
public:
  /// The text at the largest scale that fits. Nothing if none does, or if the font lacks a letter.
  static std::optional<BigText> fitting(const std::string& text, Size room, const Theme& theme);

  /// In cells.
  Size size() const;
  /// In the middle of the area, with the style's background.
  void draw(Grid& grid, Rect area, Style style) const;

private:
  std::vector<std::string> rows_;
};

}  // namespace ludo
