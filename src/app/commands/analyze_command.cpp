#include "app/cli/arguments.hpp"
#include "app/output.hpp"
#include "app/saved_games.hpp"
#include "app/screen_session.hpp"
#include "base/text/translate.hpp"
#include "coach/coach_json.hpp"
#include "ui/review/review_text.hpp"
#include "ui/words/names.hpp"

namespace ludo {

Result<> analyze_command(const ReplayArguments& arguments, const DisplayArguments& display) {
  std::vector<std::string> notices;
  const auto saved = open_saved_game(arguments.file, notices);
  if (!saved) return Failed(saved.error());
  if (arguments.json) {
    const Reviewer reviewer = review_with_progress(saved->game);
    const InEnglish english;
    return print(review_json(reviewer, names_of(saved->game.seats())));
  }

  const auto settings = read_settings(display, notices);
  if (!settings) return Failed(settings.error());
  if (settings->plain) {
    // Plain text at a terminal was asked for, and is most likely to be heard.
    const ChartStyle drawn = settings->ascii ? ChartStyle::ascii : ChartStyle::blocks;
    const bool is_heard = display.plain.value_or(is_at_terminal());
    return print(
        review_text(review_with_progress(saved->game), is_heard ? ChartStyle::sentences : drawn),
        settings->ascii);
  }

  EventLoop loop;
  ScreenSession session(loop, *settings);
  session.open_review({saved->game}, notices);
  return session.run_and_put_away();
}

}  // namespace ludo
