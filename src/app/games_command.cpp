#include "app/commands.hpp"
#include "app/output.hpp"
#include "base/text.hpp"
#include "base/translate.hpp"
#include "game/library.hpp"
#include "ui/words/statistics_words.hpp"

namespace ludo {

Result<> games_command() {
  std::string text;
  for (const Library::Entry& entry : Library().entries()) {
    if (entry.summary) {
      text += printable(entry.path) + "\n  " + summary_text(*entry.summary) + "\n";
    } else {
      warn(entry.summary.error().message);
    }
  }
  return print(text.empty() ? tr("No game has been played yet.") + "\n" : text);
}

}  // namespace ludo
