#include "ui/menu/resume_screen.hpp"

#include <utility>
#include <vector>

#include "base/text/translate.hpp"
#include "ui/kit/frame.hpp"

namespace ludo {
namespace {

constexpr int try_again_item = 0;
constexpr int copy_item = 1;

std::vector<FormRow> resume_rows(const ResumeScreen& screen) {
  return {
      button_row('t', trc("to open a game", "Try again"),
                 screen.is_at_table ? tr("Your seat is kept for as long as the table is.")
                                    : tr("Quit the other ludo first.")),
      button_row('p', tr("Play on in a copy"),
                 screen.is_at_table
                     ? tr("Every person's colour is played at this keyboard, without the network.")
                     : tr("The other game stays as it is."))};
}

}  // namespace

ResumeScreen::ResumeScreen(Request wanted, bool is_held)
    : request(std::move(wanted)),
      is_at_table(!is_held),
      form(is_held ? copy_item : try_again_item) {}

Effects update(ResumeScreen& screen, const Input& input, Time /*now*/) {
  show_failure(input, screen.failure);
  if (const auto effects = way_back(input)) return *effects;
  const auto pick = screen.form.update(input, resume_rows(screen));
  if (!pick) return {};
  screen.failure.clear();
  return std::visit(
      [&](auto request) {
        request.accepts_copy = pick->item == copy_item;
        return Effects{request};
      },
      screen.request);
}

Grid draw(const ResumeScreen& screen, const Theme& theme) {
  constexpr int failure_rows = 5;
  constexpr int help_rows = 3;
  Grid grid(screen.window, theme.ascii);
  const auto rows = resume_rows(screen);
  const Rect frame = centred_in(screen.window, {60, failure_rows + help_rows + 8});
  const Rect body = inside(frame);
  draw_title(grid, frame, theme, trc("title", "continue"));
  put_wrapped(grid, {body.corner, {body.size.width, failure_rows}},
              screen.failure.empty() ? tr("Calling the table...") : screen.failure, theme.strong);
  screen.form.draw(grid, {.area = body.below(failure_rows), .help_rows = help_rows}, theme, rows);
  draw_key_hints(grid, frame, theme, screen.form.hints(theme, rows, {escape_hint(tr("back"))}));
  return grid;
}

}  // namespace ludo
