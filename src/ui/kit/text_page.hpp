// A page of text that lies over a game and scrolls.
#pragma once

#include <string>
#include <vector>

#include "game/game.hpp"
#include "grid/key.hpp"
#include "ui/kit/frame.hpp"

namespace ludo {

class TextPage {
public:
  static constexpr int width = frame_size.width - 2;

  /// `key` opens it, and so closes it too.
  TextPage(std::string title, Key key) : title_(std::move(title)), key_(key) {}

  /// Adds `lead` in bold, with `text` wrapped beside it.
  void add(const std::string& lead, const std::string& text = "");
  /// Adds a line as it is, spaces and all.
  void add_line(const std::string& text) { lines_.push_back({"", text}); }

  /// Returns whether the page stays open.
  bool press(Key key);
  Grid draw(Size window, const Theme& theme) const;

private:
  struct Line {
    std::string lead;
    std::string text;
  };

  int last_top() const;

  std::string title_;
  Key key_;
  std::vector<Line> lines_;
  int top_ = 0;
};

/// The keys, and the rules in force.
TextPage help_page(const std::vector<KeyHint>& keys, const Variant& variant);
/// Each player's dice in this game.
TextPage dice_page(const Game& game, bool ascii);

}  // namespace ludo
