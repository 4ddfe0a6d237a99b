#pragma once

#include <string>

#include "grid/grid.hpp"

namespace ludo {

/// One short line that is being typed.
class TextField {
public:
  explicit TextField(std::string text) : before_(std::move(text)) {}

  /// Without its outer spaces.
  std::string text() const;

  /// Returns whether the key was one for the field.
  bool press(Key key);
  /// Also places the cursor, and shows it.
  void draw(Grid& grid, Rect line) const;

private:
  void insert(const std::string& letter);

  std::string before_;  ///< the cursor
  std::string after_;
};

}  // namespace ludo
