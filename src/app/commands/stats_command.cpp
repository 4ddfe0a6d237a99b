#include "app/cli/arguments.hpp"
#include "app/output.hpp"
#include "game/library/summarizer.hpp"
#include "game/stats/statistics.hpp"
#include "ui/words/statistics_words.hpp"

namespace ludo {

Result<> stats_command(const DisplayArguments& arguments, bool as_json) {
  std::vector<std::string> notices;
  const auto settings = as_json ? Settings{} : read_settings(arguments, notices);
  if (!settings) return Failed(settings.error());

  auto games = summarize_all(Library());
  if (!games) return Failed(games.error());
  std::vector<std::string> warnings;
  const Statistics statistics = statistics_of(readable_summaries(std::move(*games), warnings));
  for (const std::string& warning : warnings) warn(warning);
  if (as_json) return print(statistics_json(statistics));
  // Plain text at a terminal was asked for, and is most likely to be heard.
  if (settings->plain && arguments.plain.value_or(is_at_terminal()))
    return print(statistics_sentences(statistics), settings->ascii);
  return print(statistics_text(statistics, settings->ascii), settings->ascii);
}

}  // namespace ludo
