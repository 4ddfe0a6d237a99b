#include "app/commands/all_commands.hpp"
#include "base/text/translate.hpp"
#include "coach/coach_json.hpp"
#include "session/output.hpp"
#include "session/run_session.hpp"
#include "session/saved_games.hpp"
#include "ui/review/review_text.hpp"
#include "ui/words/names.hpp"

namespace ludo {
namespace {

struct AnalyzeArguments {
  Argument file;
  bool json = false;
};

Result<> run_analyze(const AnalyzeArguments& arguments, const DisplayArguments& display) {
  std::vector<std::string> notices;
  const auto saved = read_named_game(arguments.file, notices);
  if (!saved) return Failed(saved.error());
  if (arguments.json) {
    const Reviewer reviewer = review_with_progress(saved->game);
    const InEnglish english;
    return print(review_json(reviewer, names_of(saved->game.seats())));
  }

  const auto settings = read_settings(display, notices);
  if (!settings) return Failed(settings.error());
  if (settings->plain) {
    // Plain text at a terminal was asked for, and is most likely for a screen reader.
    const ChartStyle drawn = settings->ascii ? ChartStyle::ascii : ChartStyle::blocks;
    const bool is_heard = display.plain.value_or(is_at_terminal());
    return print(
        review_text(review_with_progress(saved->game), is_heard ? ChartStyle::sentences : drawn),
        settings->ascii);
  }

  Session session(*settings);
  return session.open(Replay{*saved, true}).and_then([&] { return run_game(session, notices); });
}

}  // namespace

Command analyze_command(DisplayArguments& display) {
  const auto typed = std::make_shared<AnalyzeArguments>();
  Flags flags;
  flags.saved_game(typed->file);
  flags.flag("--json", typed->json, tr("Print the review as JSON."));
  flags.display(display);
  return {"analyze", tr("Review a saved game: mistakes, skill and luck."), flags.list,
          [typed, &display] { return run_analyze(*typed, display); }};
}

}  // namespace ludo
