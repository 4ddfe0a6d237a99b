#include "app/commands.hpp"
#include "app/output.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/library/summarizer.hpp"
#include "ui/words/statistics_words.hpp"

namespace ludo {

Result<> games_command() {
  const Library library;
  auto saves = library.list();
  if (!saves) return Failed(saves.error());
  if (saves->empty()) return print(tr("No game has been played yet.") + "\n");
  for (Summarizer summarizer(library, std::move(*saves)); !summarizer.is_done();) {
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

}  // namespace ludo
