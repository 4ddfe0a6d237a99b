#include "ui/menu/menu_pages.hpp"

#include <algorithm>
#include <sstream>

#include "base/text/translate.hpp"
#include "ui/play/pages.hpp"
#include "ui/words/statistics_words.hpp"

namespace ludo {
namespace {

constexpr Key grades_key = key_of('g');

enum class Skills : std::uint8_t { none, hidden, shown };

TextPage statistics_page(const Statistics& statistics, const std::vector<std::string>& warnings,
                         Skills skills, bool ascii, const MoreStatistics& more) {
  const auto write = [=](PageText& page) {
    std::string text = statistics_text(without_grades(statistics), ascii, page.width) +
                       (more ? more(statistics, page.width) : "");
    if (skills != Skills::none) {
      const bool are_shown = skills == Skills::shown;
      page.add(
          {.lead = "g ",
           .text = are_shown ? tr("Hide each person's skill.") : tr("Show each person's skill."),
           .click = grades_key});
      // Whoever asks for the skills wants them in sight.
      text = (are_shown ? skills_text(statistics, ascii, page.width) : "") + "\n" + text;
    }
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);)
      page.lines.push_back(line.starts_with(' ') ? PageText::Line{"", line} : PageText::Line{line});
    for (const std::string& warning : warnings) {
      page.add_gap();
      page.add({"", warning});
    }
  };
  return {tr("statistics"), key_of('t'), write};
}

}  // namespace

Effects update(PageScreen& screen, const Input& input, Time /*now*/) {
  if (screen.other_page && (command_in(input) == grades_key || screen.page.clicked_key(input))) {
    std::swap(screen.page, *screen.other_page);
    return {};
  }
  if (!screen.page.update(input, screen.window)) return {GoTo::back};
  return quit_on(command_in(input));
}

Grid draw(const PageScreen& screen, const Theme& theme) {
  return screen.page.draw(screen.window, theme);
}

PageScreen statistics_pages(std::vector<ListedGame> games, bool ascii, const MoreStatistics& more) {
  std::vector<std::string> warnings;
  const Statistics statistics = statistics_of(readable_summaries(std::move(games), warnings));
  if (std::ranges::all_of(statistics.overall.players, &std::vector<RatedGame>::empty,
                          &PlayerRecord::rated_games))
    return {statistics_page(statistics, warnings, Skills::none, ascii, more)};
  return {statistics_page(statistics, warnings, Skills::hidden, ascii, more),
          statistics_page(statistics, warnings, Skills::shown, ascii, more)};
}

TextPage reading_page(std::size_t read, std::size_t total) {
  const auto write = [=](PageText& page) {
    page.add(
        {"", tr("Reading the saved games: {read} of {total}", "read"_a = read, "total"_a = total)});
  };
  return {tr("statistics"), key_of('t'), write};
}

TextPage general_help_page(const Setup& setup, bool ascii) {
  HelpKeys keys{all_game_keys(setup.dice), all_coach_keys()};
  // There is no game here for clicked keys to act on.
  for (auto* list : {&keys.first, &keys.of_coach}) {
    for (KeyHint& hint : *list) hint.click.reset();
  }
  return help_page(keys, setup.variant, ascii);
}

}  // namespace ludo
