// A page of text that lies over a screen and scrolls.
#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "ui/kit/frame.hpp"
#include "ui/kit/input.hpp"

namespace ludo {

/// The lines of a page, for one width.
struct PageText {
  struct Line {
    std::string lead;
    std::string text = {};
    std::optional<Colour> colour = std::nullopt;  ///< of the lead, which is otherwise bold
    std::optional<Key> click = std::nullopt;
  };

  int width;
  std::vector<Line> lines = {};

  /// Wraps the line's text beside its lead.
  void add(const Line& line);
  void add_heading(const std::string& heading);
  void add_gap() { lines.emplace_back(); }
};

class TextPage {
public:
  using Writer = std::function<void(PageText&)>;

  /// `key` opens the page, and so closes it too. The writer is called for each new width.
  TextPage(std::string title, Key key, Writer writer)
      : title_(std::move(title)), key_(key), writer_(std::move(writer)) {}

  void scroll_to_end() { top_ = std::numeric_limits<int>::max(); }

  /// Returns whether the page stays open. A click on a line with a key closes it.
  bool update(const Input& input, Size window);
  /// The key that a click on a line stands for.
  std::optional<Key> clicked_key(const Input& input) const;
  Grid draw(Size window, const Theme& theme) const;

private:
  struct Layout {
    Rect frame;
    int rows;
    int last_top;
  };

  Layout fit_to(Size window) const;

  std::string title_;
  Key key_;
  Writer writer_;
  mutable PageText text_{0};  ///< as wrapped for the last window
  int top_ = 0;
};

/// Gives the input to the page, if one is open, and closes the page if the input asks for that.
/// Returns the key that is left for the screen below.
std::optional<Key> key_past_page(std::optional<TextPage>& page, const Input& input, Size window);

}  // namespace ludo
