// A page of text that lies over a screen and scrolls.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ui/kit/frame.hpp"
#include "ui/kit/screen.hpp"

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

  /// `key` opens it, and so closes it too. The writer is called again when the width changes.
  TextPage(std::string title, Key key, Writer writer, Size window);

  void scroll_to_end() { top_ = last_top(); }

  /// Returns whether the page stays open. A click on a line with a key closes it.
  bool update(const Input& input);
  /// The key that such a click stands for.
  std::optional<Key> clicked_key(const Input& input) const;
  Grid draw(const Theme& theme) const;

private:
  void fit_to(Size window);
  Rect frame() const;
  int rows() const;
  int last_top() const;

  std::string title_;
  Key key_;
  Writer writer_;
  Size window_;
  PageText text_{0};
  int top_ = 0;
};

/// For a page that may lie over a screen: gives it the input, and closes it if that does. Returns
/// the key that is left for the screen itself.
std::optional<Key> key_past_page(std::optional<TextPage>& page, const Input& input);

/// The page as a screen of its own.
Effects update(TextPage& page, const Input& input, Time now);
Grid draw(const TextPage& page, const Theme& theme);

}  // namespace ludo
