#include "app/commands/all_commands.hpp"
#include "base/text/translate.hpp"
#include "empires/ui/words/statistics_words.hpp"
#include "game/stats/statistics.hpp"
#include "session/output.hpp"
#include "session/saved_games.hpp"
#include "ui/words/statistics_words.hpp"

namespace ludo {
namespace {

Result<> run_stats(const DisplayArguments& arguments, bool as_json) {
  std::vector<std::string> notices;
  const auto settings = as_json ? Settings{} : read_settings(arguments, notices);
  if (!settings) return Failed(settings.error());

  auto games = summarize_all(both_sources());
  if (!games) return Failed(games.error());
  std::vector<std::string> warnings;
  const Statistics statistics = statistics_of(readable_summaries(std::move(*games), warnings));
  warn_of_each(warnings);
  if (as_json) return print(statistics_json(statistics));
  // Plain text at a terminal was asked for, and is most likely for a screen reader.
  if (settings->plain && arguments.plain.value_or(is_at_terminal()))
    return print(statistics_sentences(statistics) + empires::results_sentences(statistics),
                 settings->ascii);
  return print(statistics_text(statistics, settings->ascii) +
                   empires::results_tables(statistics, text_width),
               settings->ascii);
}

}  // namespace

Command stats_command(DisplayArguments& display) {
  const auto as_json = std::make_shared<bool>();
  Flags flags;
  flags.flag("--json", *as_json, tr("Print them as JSON."));
  flags.text_style(display);
  return {"stats", tr("Show everyone's results, skill and dice."), flags.list,
          [as_json, &display] { return run_stats(display, *as_json); }};
}

}  // namespace ludo
