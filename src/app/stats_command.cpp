#include "app/arguments.hpp"
#include "app/output.hpp"
#include "base/translate.hpp"
#include "game/library.hpp"
#include "game/statistics.hpp"
#include "ui/words/statistics_words.hpp"

namespace ludo {

Result<> stats_command(const DisplayArguments& arguments, bool as_json) {
  std::vector<std::string> notices;
  const auto display =
      (as_json ? Settings{} : read_settings(notices)).and_then([&](const Settings& settings) {
        return read_display(arguments, settings);
      });
  if (!display) return Failed(display.error());

  std::vector<Summary> games;
  for (Library::Entry& entry : Library().entries()) {
    if (entry.summary) {
      games.push_back(std::move(*entry.summary));
    } else {
      warn(tr("not counted: {cause}", "cause"_a = entry.summary.error().message));
    }
  }
  const Statistics statistics = statistics_of(std::move(games));
  if (as_json) return print(statistics_json(statistics));
  return print(statistics_text(statistics, display->ascii), display->ascii);
}

}  // namespace ludo
