#include "app/commands/all_commands.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/library/summarizer.hpp"
#include "session/output.hpp"
#include "session/saved_games.hpp"
#include "ui/words/statistics_words.hpp"

namespace ludo {
namespace {

Result<> run_games() {
  const auto sources = both_sources();
  auto saves = list_saves(sources);
  if (!saves) return Failed(saves.error());
  if (saves->empty()) return print(tr("No game has been played yet.") + "\n");
  for (Summarizer summarizer(sources, std::move(*saves)); !summarizer.is_done();) {
    std::string text;
    for (const auto& [save, summary] : summarizer.step()) {
      if (summary) {
        text += printable(save.path) + "\n  " + summary_text(*summary) + "\n";
      } else {
        warn(summary.error().message);
      }
    }
    if (auto printed = print(text); !printed) return printed;
  }
  return {};
}

}  // namespace

Command games_command(DisplayArguments& /*display*/) {
  return {"games", tr("List the saved games, the latest first."), {}, run_games};
}

}  // namespace ludo
