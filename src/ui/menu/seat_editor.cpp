#include "ui/menu/seat_editor.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "bots/ladder.hpp"
#include "game/model/seat_bots.hpp"
#include "rules/standing.hpp"
#include "ui/menu/menu_layout.hpp"
#include "ui/words/names.hpp"

namespace ludo {
namespace {

bool is_same_person(const std::string& one, const std::string& other) {
  return case_folded(one) == case_folded(other);
}

}  // namespace

std::string ludo_blurb(const Seat& bot) {
  return is_stock_bot(bot) ? translated(built_in_bot(bot)->blurb) : tr("one of your own");
}

FormRow seat_row(Colour colour, const Seat& seat, BotBlurb blurb) {
  FormRow row{.kind = FormRow::Kind::choice, .label = colour_name(colour), .colour = colour};
  if (seat.is_human()) {
    row.value = seat.name.empty() ? tr("person") : short_name(seat.name);
    row.marked = !seat.name.empty();
    row.help = seat.name.empty() ? tr("Type a name, or choose someone else.")
                                 : tr("Enter lists everyone who can play.");
  } else if (seat.kind == Seat::Kind::bot) {
    row.value = bot_label(seat);
    row.note = blurb(seat);
    row.help = tr("This bot: {blurb}.", "blurb"_a = row.note);
  } else if (seat.is_open()) {
    row.value = tr("remote");
    row.note = tr("someone on another machine");
    row.help = tr("Whoever knows the table's code can take this seat.");
  } else {
    row.value = tr("nobody");
    row.help = tr("This colour stays out.");
  }
  return row;
}

std::vector<Seat> ladder_seats() {
  std::vector<Seat> seats;
  for (const std::string_view name : ladder_names())
    seats.push_back({Seat::Kind::bot, std::string(name)});
  return seats;
}

SeatEditor::SeatEditor(Seats seats, Mode mode, ColourSet colours)
    : seats_(std::move(seats)), mode_(mode) {
  remember(seats_);
  for (const Colour colour : clockwise(colours)) {
    if (mode != Mode::in_game || taken(seats_).contains(colour)) colours_.push_back(colour);
  }
}

void SeatEditor::offer_bots(std::vector<Seat> bots, BotBlurb blurb) {
  bots_ = std::move(bots);
  blurb_ = blurb;
  remember(seats_);
}

void SeatEditor::remember(const Seats& earlier) {
  for (const Seat& seat : earlier.values) {
    if (seat.is_human()) remember(std::vector{seat.name});
    if (seat.kind == Seat::Kind::bot && std::ranges::count(bots_, seat) == 0) bots_.push_back(seat);
  }
}

void SeatEditor::remember(const std::vector<std::string>& people) {
  // The rows of an open list must stay where they are.
  if (listed_) return;
  for (const std::string& name : people) {
    const auto is_known = [&](const std::string& known) { return is_same_person(known, name); };
    if (!name.empty() && std::ranges::none_of(people_, is_known)) people_.push_back(name);
  }
}

std::vector<Seat> SeatEditor::choices_for(Colour colour) const {
  std::vector<Seat> choices;
  const Seat& own = seats_[colour];
  for (const std::string& name : people_) {
    const auto has_it = [&](const Seat& seat) {
      return seat.is_human() && is_same_person(seat.name, name);
    };
    if (has_it(own)) {
      choices.push_back(own);
    } else if (std::ranges::none_of(seats_.values, has_it)) {
      choices.push_back({Seat::Kind::human, name});
    }
  }
  choices.push_back({Seat::Kind::human});
  if (mode_ == Mode::hosting) choices.push_back({Seat::Kind::remote});
  choices.insert(choices.end(), bots_.begin(), bots_.end());
  if (mode_ != Mode::in_game) choices.emplace_back();
  return choices;
}

std::vector<FormRow> SeatEditor::rows() const {
  std::vector<FormRow> rows;
  for (const Colour colour : colours_) {
    rows.push_back(seat_row(colour, seats_[colour], blurb_));
    rows.back().takes_name = seats_[colour].is_human();
    rows.back().has_list = true;
  }
  return rows;
}

void SeatEditor::pick(Form& form, Pick pick, const Input& input, FormPlaces places) {
  const int index = pick.item - places.first_seat;
  const Colour colour = colours_[index];
  Seat& seat = seats_[colour];
  if (form.is_typing()) {
    seat.name = form.end_typing();
    remember(seats_);
    if (command_in(input) == Key::enter) form.cursor = row_after_name(index, places);
    return;
  }
  const auto choices = choices_for(colour);
  const auto now = static_cast<int>(std::ranges::find(choices, seat) - choices.begin());
  if (pick.step != 0) {
    seat = choices[stepped(now, pick, static_cast<int>(choices.size()))];
  } else {
    listed_ = colour;
    list_ = Form(now);
  }
}

bool SeatEditor::begins_name(const Form& form, int row, const Input& input) const {
  const auto* key = std::get_if<Key>(&input);
  if (key == nullptr || !opens_field(*key) || form.is_typing() || row < 0 ||
      row >= std::ssize(colours_))
    return false;
  const Seat& seat = seats_[colours_[row]];
  const bool may_be_command = *key < Key::backspace && as_command(*key) == *key && is_text(*key);
  return listed_ || (seat.is_human() && seat.name.empty()) || !may_be_command;
}

bool SeatEditor::takes(Form& form, int row, const Input& input) {
  if (begins_name(form, row, input)) {
    if (Seat& seat = seats_[colours_[row]]; !seat.is_human()) seat = {Seat::Kind::human};
    listed_.reset();
    form.begin_typing_with(std::get<Key>(input));
    return true;
  }
  if (!listed_) return false;
  use_list(form, input);
  return true;
}

std::vector<FormRow> SeatEditor::list_rows() const {
  std::vector<FormRow> rows;
  for (const Seat& choice : choices_for(*listed_)) {
    const FormRow described = seat_row(*listed_, choice, blurb_);
    const bool is_new = choice.is_human() && choice.name.empty();
    rows.push_back({.kind = FormRow::Kind::tick,
                    .label = is_new ? tr("someone new") : described.value,
                    .note = is_new ? tr("type a name") : described.note,
                    .help = choice.kind == Seat::Kind::bot ? described.help : "",
                    .marked = choice == seats_[*listed_]});
  }
  return rows;
}

void SeatEditor::use_list(Form& form, const Input& input) {
  if (const auto picked = list_.update(input, list_rows())) {
    Seat& seat = seats_[*listed_];
    seat = choices_for(*listed_)[picked->item];
    if (seat.is_human() && seat.name.empty()) form.begin_typing("");
  } else if (command_in(input) != Key::escape) {
    return;
  }
  listed_.reset();
}

std::optional<Grid> SeatEditor::draw_list(Size window, const Theme& theme) const {
  if (!listed_) return std::nullopt;
  return draw_list_screen(list_, list_rows(), tr("The bots are listed from the weakest up."),
                          tr("who plays {colour}", "colour"_a = colour_name(*listed_)), window,
                          theme);
}

int SeatEditor::row_after_name(int index, FormPlaces places) const {
  while (++index < std::ssize(colours_)) {
    const Seat& seat = seats_[colours_[index]];
    if (seat.is_human() && seat.name.empty()) return places.first_seat + index;
  }
  return places.done;
}

}  // namespace ludo
