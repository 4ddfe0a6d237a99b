#include "ui/menu/games_screen.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "base/timestamp.hpp"
#include "ui/words/statistics_words.hpp"

namespace ludo {
namespace {

constexpr int outcome_width = 16;

FormRow unread_row(const ListedSave& save) {
  return {.kind = FormRow::Kind::button,
          .label = local_time(save.played, "%Y-%m-%d %H:%M"),
          .value = "..."};
}

void fill_row(FormRow& row, const Result<Summary>& summary) {
  if (summary) {
    row.value = padded(cut_to(outcome_of(*summary), outcome_width), outcome_width + 1);
    row.note = summary->is_empires ? tr("Empires") + "; " + players_of(*summary)
                                   : players_of(*summary) + "; " + rules_in_words(summary->rules);
    row.help = summary_text(*summary);
  } else {
    row.value = tr("unreadable");
    row.help = summary.error().message;
  }
}

bool can_continue(const GamesScreen& screen) {
  return screen.form.cursor < std::ssize(screen.goes_on) && screen.goes_on[screen.form.cursor];
}

}  // namespace

std::optional<Effect> way_to_continue(const ListedGame& game) {
  if (!game.summary || game.summary->finished) return std::nullopt;
  return game.summary->is_empires ? Effect(ResumeEmpires{game.save.path})
                                  : ResumeGame{game.save.path};
}

GamesScreen::GamesScreen(std::vector<ListedSave> listed, bool for_review)
    : saves(std::move(listed)), reviews(for_review) {
  std::ranges::transform(saves, std::back_inserter(rows), unread_row);
}

void GamesScreen::add(const std::vector<ListedGame>& games) {
  for (const ListedGame& game : games) {
    fill_row(rows[goes_on.size()], game.summary);
    goes_on.push_back(way_to_continue(game));
  }
}

Effects update(GamesScreen& screen, const Input& input, Time /*now*/) {
  show_failure(input, screen.form.message);
  if (const auto effects = way_back(input)) return *effects;
  if (command_in(input) == key_of('c') && can_continue(screen))
    return {*screen.goes_on[screen.form.cursor]};
  const auto pick = screen.form.update(input, screen.rows);
  if (!pick) return {};
  return {WatchGame{screen.saves[pick->item].path, screen.reviews}};
}

Grid draw(const GamesScreen& screen, const Theme& theme) {
  constexpr int help_rows = 3;
  Grid grid(screen.window, theme.ascii);
  const int count = static_cast<int>(screen.rows.size());
  const Rect frame =
      centred_in(screen.window, {100, std::max(smallest_window.height, count + help_rows + 5)});
  draw_title(grid, frame, theme, screen.reviews ? trc("title", "review") : tr("replays"),
             trn("{count} saved game", "{count} saved games", count, "count"_a = count));
  screen.form.draw(grid, {inside(frame), 16, outcome_width, help_rows}, theme, screen.rows);
  std::vector<KeyHint> hints;
  if (count == 0) {
    put_wrapped(grid, inside(frame), tr("No game has been played yet."));
  } else {
    hints = {
        enter_hint(screen.reviews ? trc("what a key does", "review") : trc("a replay", "watch")),
        up_down_hint(theme, trc("the cursor", "move"))};
  }
  if (can_continue(screen)) hints.push_back(letter_hint('c', tr("continue")));
  hints.push_back(escape_hint(tr("back")));
  draw_key_hints(grid, frame, theme, hints);
  return grid;
}

}  // namespace ludo
