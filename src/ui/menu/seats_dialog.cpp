#include "ui/menu/seats_dialog.hpp"

#include <algorithm>

#include "base/text/translate.hpp"

namespace ludo {
namespace {

SeatEditor editor_in(const Game& game, ColourSet colours, const std::vector<std::string>& people) {
  SeatEditor editor(game.seats(), SeatEditor::Mode::in_game, colours);
  // Whoever comes back to a seat finds their name there.
  editor.remember(game.players());
  editor.remember(game.setup().seats);
  for (const Play& play : game.plays()) editor.remember(game.seats_at(play));
  editor.remember(people);
  return editor;
}

}  // namespace

SeatsDialog::SeatsDialog(const Game& game, ColourSet colours,
                         const std::vector<std::string>& people)
    : SeatsDialog(
          editor_in(game, colours, people), game.actor(),
          tr("In the statistics, a colour's result goes to whoever made most of its rolls.")) {}

SeatsDialog::SeatsDialog(SeatEditor editor, std::optional<Colour> on_turn, std::string help)
    : before_(editor.seats()), editor_(std::move(editor)), help_(std::move(help)) {
  const auto all = editor_.rows();
  const auto found = std::ranges::find(all, on_turn, &FormRow::colour);
  if (found != all.end()) form_.cursor = static_cast<int>(found - all.begin());
}

Seats SeatsDialog::applied_to(Seats seats) const {
  for (const SeatChanged& change : seat_changes(before_, editor_.seats()))
    seats[change.colour] = change.seat;
  return seats;
}

std::vector<FormRow> SeatsDialog::rows() const {
  std::vector<FormRow> all = editor_.rows();
  all.insert(all.end(), {{}, button_row('s', tr("Back to the game"), help_)});
  return all;
}

bool SeatsDialog::update(const Input& input) {
  if (editor_.takes(form_, form_.cursor, input)) return true;
  if (!form_.is_typing() && command_in(input) == Key::escape) return false;
  const auto all = rows();
  const auto pick = form_.update(input, all);
  if (!pick) return true;
  if (!all[pick->item].colour) return false;
  editor_.pick(form_, *pick, input, {0, static_cast<int>(all.size()) - 1});
  return true;
}

Grid SeatsDialog::draw(Size window, const Theme& theme) const {
  constexpr int help_rows = 3;
  if (auto list = editor_.draw_list(window, theme)) return std::move(*list);
  Grid grid(window, theme.ascii);
  const auto all = rows();
  const Rect frame = centred_in(window, {66, static_cast<int>(all.size()) + 5 + help_rows});
  draw_title(grid, frame, theme, tr("who plays each colour"));
  form_.draw(grid, {inside(frame), SeatEditor::label_width, SeatEditor::value_width, help_rows},
             theme, all);
  draw_key_hints(grid, frame, theme, form_.hints(theme, all, {escape_hint(tr("done"))}));
  return grid;
}

}  // namespace ludo
