#include "ui/menu/menu_pages.hpp"

#include "base/text/translate.hpp"
#include "ui/play/pages.hpp"
#include "ui/words/statistics_words.hpp"

namespace ludo {

Effects update(PageScreen& screen, const Input& input, Time /*now*/) {
  if (!screen.page.update(input, screen.window)) return {GoTo::back};
  return quit_on(command_in(input));
}

Grid draw(const PageScreen& screen, const Theme& theme) {
  return screen.page.draw(screen.window, theme);
}

TextPage statistics_page(std::vector<ListedGame> games, bool ascii) {
  std::vector<std::string> warnings;
  const Statistics statistics = statistics_of(readable_summaries(std::move(games), warnings));
  const auto write = [=](PageText& page) {
    const std::string text = statistics_text(statistics, ascii, page.width);
    for (std::size_t start = 0; start < text.size(); start = text.find('\n', start) + 1) {
      const std::string line = text.substr(start, text.find('\n', start) - start);
      page.lines.push_back(line.starts_with(' ') ? PageText::Line{"", line} : PageText::Line{line});
    }
    for (const std::string& warning : warnings) {
      page.add_gap();
      page.add({"", warning});
    }
  };
  return {tr("statistics"), key_of('t'), write};
}

TextPage reading_page(std::size_t read, std::size_t total) {
  const auto write = [=](PageText& page) {
    page.add(
        {"", tr("Reading the saved games: {read} of {total}", "read"_a = read, "total"_a = total)});
  };
  return {tr("statistics"), key_of('t'), write};
}

TextPage general_help_page(bool ascii) {
  HelpKeys keys{all_game_keys(DiceMode::automatic), all_coach_keys()};
  // There is no game here for clicked keys to act on.
  for (auto* list : {&keys.first, &keys.of_coach}) {
    for (KeyHint& hint : *list) hint.click.reset();
  }
  return help_page(keys, {}, ascii);
}

}  // namespace ludo
