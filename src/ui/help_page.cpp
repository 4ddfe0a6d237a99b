#include "ui/help_page.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/translate.hpp"
#include "ui/names.hpp"
#include "ui/rules_words.hpp"

namespace ludo {
namespace {

constexpr int page_rows = frame_size.height - 4;
constexpr int page_width = frame_size.width - 2;

}  // namespace

HelpPage::HelpPage(const std::vector<KeyHint>& keys, const Variant& variant) {
  int key_width = 0;
  for (const KeyHint& hint : keys) key_width = std::max(key_width, columns_of(hint.keys) + 2);
  for (const KeyHint& hint : keys) {
    std::string lead = hint.keys;
    for (std::string& line : wrapped(hint.does, page_width - key_width)) {
      lines_.push_back({padded(std::exchange(lead, ""), key_width), std::move(line)});
    }
  }
  lines_.emplace_back();
  lines_.push_back({tr("How to play: {rules}", "rules"_a = variant_title(variant)), ""});
  for (const std::string& paragraph : explain_rules(variant.rules)) {
    std::string bullet = "- ";
    for (std::string& line : wrapped(paragraph, page_width - 2)) {
      lines_.push_back({std::exchange(bullet, "  "), std::move(line)});
    }
  }
}

int HelpPage::last_top() const {
  return std::max(0, static_cast<int>(lines_.size()) - page_rows);
}

bool HelpPage::press(Key key) {
  if (key == Key::up || key == key_of('k')) --top_;
  if (key == Key::down || key == key_of('j')) ++top_;
  if (key == Key::page_up || key == Key::home) top_ -= page_rows;
  if (key == Key::page_down || key == Key::end || key == Key::space) top_ += page_rows;
  top_ = std::clamp(top_, 0, last_top());
  return key != Key::escape && key != Key::enter && key != key_of('?');
}

Grid HelpPage::draw(Size window, const Theme& theme) const {
  Grid grid(window, theme.ascii);
  const Rect frame = frame_in(window);
  draw_title(grid, theme, tr("help"), top_ < last_top() ? tr("more below") : "");
  for (int row = 0; row < page_rows && top_ + row < std::ssize(lines_); ++row) {
    const Line& line = lines_[top_ + row];
    grid.put(grid.put(frame.at(1, 2 + row), line.lead, theme.strong), line.text);
  }
  std::vector<KeyHint> hints{{tr("Esc"), tr("back to the game")}};
  if (last_top() > 0)
    hints.insert(hints.begin(), {std::string(theme.symbols.up_down), tr("scroll")});
  draw_key_hints(grid, theme, hints);
  grid.cursor = frame.at(1, 2);
  return grid;
}

}  // namespace ludo
