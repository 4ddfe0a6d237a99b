#include "ui/menu/seat_editor.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/model/seats.hpp"
#include "rules/standing.hpp"
#include "ui/words/names.hpp"

namespace ludo {
namespace {

SeatEditor editor_in(const Game& game, ColourSet colours) {
  SeatEditor editor(game.seats(), SeatEditor::Mode::in_game, colours);
  // Whoever comes back to a seat finds their name there.
  editor.remember(game.setup().seats);
  for (const Play& play : game.plays()) editor.remember(game.seats_at(play));
  return editor;
}

std::vector<FormRow> seats_dialog_rows(const SeatEditor& editor) {
  std::vector<FormRow> all = editor.rows();
  all.emplace_back();
  all.push_back(button_row(
      's', tr("Back to the game"),
      tr("In the statistics, a colour's result goes to whoever made most of its rolls.")));
  return all;
}

}  // namespace

FormRow seat_row(Colour colour, const Seat& seat) {
  FormRow row{.kind = FormRow::Kind::choice, .label = colour_name(colour), .colour = colour};
  if (seat.is_human()) {
    row.value = tr("person");
    row.note = seat.name.empty() ? tr("no name yet") : seat.name;
    row.marked = !seat.name.empty();
    row.help = tr("Press Enter to type a name. Left and Right choose a bot instead.");
  } else if (seat.kind == Seat::Kind::bot) {
    const BotKind* kind = is_stock_bot(seat) ? built_in_bot(seat) : nullptr;
    row.value = bot_label(seat);
    row.note = kind != nullptr ? translated(kind->blurb) : tr("one of your own");
    row.help = tr("This bot: {blurb}. Left and Right change the player.", "blurb"_a = row.note);
  } else if (seat.is_open()) {
    row.value = tr("remote");
    row.note = tr("someone on another machine");
    row.help = tr("Whoever knows the table's code can take this seat.");
  } else {
    row.value = tr("nobody");
    row.help = tr("This colour stays out. Left and Right choose a person or a bot.");
  }
  return row;
}

SeatEditor::SeatEditor(Seats seats, Mode mode, ColourSet colours)
    : seats_(std::move(seats)), seat_choices_{{Seat::Kind::human}} {
  const bool has_begun = mode == Mode::in_game;
  if (mode == Mode::hosting) seat_choices_.push_back({Seat::Kind::remote});
  for (const BotKind& bot : all_bots())
    seat_choices_.push_back({Seat::Kind::bot, std::string(bot.name)});
  if (!has_begun) seat_choices_.emplace_back();
  remember(seats_);
  for (const Colour colour : clockwise(colours)) {
    if (!has_begun || taken(seats_).contains(colour)) colours_.push_back(colour);
  }
}

void SeatEditor::offer_only(const std::vector<std::string>& bots) {
  std::erase_if(seat_choices_, [&](const Seat& choice) {
    return choice.kind == Seat::Kind::bot && std::ranges::count(bots, choice.name) == 0;
  });
  remember(seats_);
}

void SeatEditor::remember(const Seats& earlier) {
  for (const Colour colour : all_colours) {
    const Seat& seat = earlier[colour];
    if (seat.is_human()) names_[colour] = seat.name;
    // An outside bot, or one with a net of its own, stays among the choices.
    if (seat.kind == Seat::Kind::bot && std::ranges::count(seat_choices_, seat) == 0)
      seat_choices_.push_back(seat);
  }
}

std::vector<FormRow> SeatEditor::rows() const {
  std::vector<FormRow> rows;
  for (const Colour colour : colours_)
    rows.emplace_back(seat_row(colour, seats_[colour])).takes_name = seats_[colour].is_human();
  return rows;
}

void SeatEditor::pick(Form& form, Pick pick, const Input& input, FormPlaces places) {
  const int index = pick.item - places.first_seat;
  const Colour colour = colours_[index];
  Seat& seat = seats_[colour];
  if (form.is_typing()) {
    seat.name = form.end_typing();
    if (command_in(input) == Key::enter) form.cursor = row_after_name(index, places);
  } else if (seat.is_human() && pick.step == 0) {
    form.begin_typing(short_name(seat.name) == seat.name ? seat.name : "");
  } else {
    step(colour, pick);
  }
}

bool SeatEditor::starts_name(Form& form, int row, const Input& input) const {
  constexpr std::u32string_view commands = U" dhjkqs?";
  const auto* key = std::get_if<Key>(&input);
  if (form.is_typing() || key == nullptr || !opens_field(*key) ||
      commands.find(static_cast<char32_t>(*key)) != std::u32string_view::npos)
    return false;
  if (row < 0 || row >= std::ssize(colours_) || !seats_[colours_[row]].is_human()) return false;
  form.begin_typing_with(*key);
  return true;
}

int SeatEditor::row_after_name(int index, FormPlaces places) const {
  while (++index < std::ssize(colours_)) {
    const Seat& seat = seats_[colours_[index]];
    if (seat.is_human() && seat.name.empty()) return places.first_seat + index;
  }
  return places.done;
}

void SeatEditor::step(Colour colour, Pick pick) {
  remember(seats_);
  Seat& seat = seats_[colour];
  const auto now =
      seat.is_human() ? 0 : std::ranges::find(seat_choices_, seat) - seat_choices_.begin();
  seat =
      seat_choices_[stepped(static_cast<int>(now), pick, static_cast<int>(seat_choices_.size()))];
  if (seat.is_human()) seat.name = names_[colour];
}

SeatsDialog::SeatsDialog(const Game& game, ColourSet colours)
    : SeatsDialog(editor_in(game, colours), game.actor(), seats_dialog_rows) {}

SeatsDialog::SeatsDialog(SeatEditor editor, std::optional<Colour> on_turn, Rows rows)
    : before_(editor.seats()), editor_(std::move(editor)), rows_(rows) {
  const auto all = editor_.rows();
  const auto found = std::ranges::find(all, on_turn, &FormRow::colour);
  if (found != all.end()) form_.cursor = static_cast<int>(found - all.begin());
}

Seats SeatsDialog::applied_to(Seats seats) const {
  for (const SeatChanged& change : seat_changes(before_, editor_.seats()))
    seats[change.colour] = change.seat;
  return seats;
}

bool SeatsDialog::update(const Input& input) {
  if (!form_.is_typing() && command_in(input) == Key::escape) return false;
  if (editor_.starts_name(form_, form_.cursor, input)) return true;
  const auto all = rows_(editor_);
  const auto pick = form_.update(input, all);
  if (!pick) return true;
  if (!all[pick->item].colour) return false;
  editor_.pick(form_, *pick, input, {0, static_cast<int>(all.size()) - 1});
  return true;
}

Grid SeatsDialog::draw(Size window, const Theme& theme) const {
  Grid grid(window, theme.ascii);
  const auto all = rows_(editor_);
  const Rect frame = centred_in(window, {66, static_cast<int>(all.size()) + 7});
  draw_title(grid, frame, theme, tr("who plays each colour"));
  form_.draw(grid, {inside(frame), SeatEditor::label_width, SeatEditor::value_width}, theme, all);
  draw_key_hints(grid, frame, theme, form_.hints(theme, all, {escape_hint(tr("done"))}));
  return grid;
}

}  // namespace ludo
