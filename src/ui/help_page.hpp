// The keys and the rules in force, on a page that scrolls.
#pragma once

#include <string>
#include <vector>

#include "game/setup.hpp"
#include "grid/key.hpp"
#include "ui/frame.hpp"

namespace ludo {

class HelpPage {
public:
  HelpPage(const std::vector<KeyHint>& keys, const Variant& variant);

  /// Returns whether the page stays open.
  bool press(Key key);
  Grid draw(Size window, const Theme& theme) const;

private:
  struct Line {
    std::string lead;  ///< in bold
    std::string text;
  };

  int last_top() const;

  std::vector<Line> lines_;
  int top_ = 0;
};

}  // namespace ludo
