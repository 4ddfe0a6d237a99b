#include "ui/kit/text_page.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/translate.hpp"
#include "game/scores.hpp"
#include "ui/words/dice_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/rules_words.hpp"

namespace ludo {
namespace {

constexpr int page_rows = frame_size.height - 4;

}  // namespace

void TextPage::add(const std::string& lead, const std::string& text) {
  const int indent = columns_of(lead);
  const auto lines = wrapped(text, width - indent);
  lines_.push_back({lead, lines.empty() ? "" : lines.front()});
  for (std::size_t i = 1; i < lines.size(); ++i) lines_.push_back({padded("", indent), lines[i]});
}

int TextPage::last_top() const {
  return std::max(0, static_cast<int>(lines_.size()) - page_rows);
}

bool TextPage::press(Key key) {
  if (key == Key::up || key == key_of('k')) --top_;
  if (key == Key::down || key == key_of('j')) ++top_;
  if (key == Key::page_up) top_ -= page_rows;
  if (key == Key::page_down || key == Key::space) top_ += page_rows;
  if (key == Key::home) top_ = 0;
  if (key == Key::end) top_ = last_top();
  top_ = std::clamp(top_, 0, last_top());
  return key != Key::escape && key != Key::enter && key != key_;
}

Grid TextPage::draw(Size window, const Theme& theme) const {
  Grid grid(window, theme.ascii);
  const Rect frame = frame_in(window);
  draw_title(grid, theme, title_, top_ < last_top() ? tr("more below") : "");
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

TextPage help_page(const std::vector<KeyHint>& keys, const Variant& variant) {
  TextPage page(tr("help"), key_of('?'));
  int key_width = 0;
  for (const KeyHint& hint : keys) key_width = std::max(key_width, columns_of(hint.keys) + 2);
  for (const KeyHint& hint : keys) page.add(padded(hint.keys, key_width), hint.does);
  page.add("");
  page.add(tr("How to play: {rules}", "rules"_a = variant_title(variant)));
  for (const std::string& paragraph : explain_rules(variant.rules)) page.add("- ", paragraph);
  return page;
}

TextPage dice_page(const Game& game, bool ascii) {
  TextPage page(tr("the dice in this game"), key_of('d'));
  auto scores = scores_of(game);
  std::ranges::sort(scores, {}, &Score::colour);
  for (const Score& score : scores) {
    if (&score != &scores.front()) page.add("");
    page.add(dice_heading(name_and_colour(game.seats(), score.colour), score.dice));
    for (const std::string& line : dice_chart(score.dice, 6, TextPage::width, ascii))
      page.add_line(line);
    page.add("", judge_counts(score.dice));
    if (score.dice.last_drought > 1) page.add("", judge_last_drought(score.dice));
  }
  return page;
}

}  // namespace ludo
