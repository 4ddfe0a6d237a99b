#include "ui/network/give_seat_dialog.hpp"

#include <algorithm>

#include "base/text/translate.hpp"
#include "ui/network/fields.hpp"
#include "ui/words/names.hpp"
#include "ui/words/online_words.hpp"

namespace ludo {
namespace {

std::string seat_label(const Seats& seats, Colour colour) {
  if (seats[colour].is_open()) return trc("a seat that nobody has", "open");
  return seats[colour].is_human() ? player_name(seats, colour) : bot_label(seats[colour]);
}

}  // namespace

GiveSeatDialog::GiveSeatDialog(OnlineStatus online, Seats seats)
    : online_(std::move(online)), seats_(std::move(seats)) {
  const auto& watchers = online_.presence.watchers;
  if (const auto asking = std::ranges::find_if(watchers, &Watcher::wants_seat);
      asking != watchers.end())
    watcher_ = static_cast<int>(asking - watchers.begin());
  // Someone who has lost their ticket is back under their old name. Others should unseat nobody.
  const auto fit = [&](Colour colour) {
    const Seat& seat = online_.presence.seats[colour];
    if (!seat.is_human()) return 1;
    return seat.name == watchers[watcher_].name ? 2 : 0;
  };
  const ColourList vacant = clockwise(online_.presence.vacant);
  form_.cursor = 1 + static_cast<int>(std::ranges::max_element(vacant, {}, fit) - vacant.begin());
}

std::vector<FormRow> GiveSeatDialog::rows() const {
  const Presence& presence = online_.presence;
  const std::string name = watcher_name(presence.watchers[watcher_]);
  std::vector<FormRow> rows{{.kind = FormRow::Kind::choice,
                             .label = trc("who gets a seat", "To"),
                             .value = name,
                             .help = tr("Anyone can give any name, so ask who it is.")}};
  for (const Colour colour : clockwise(presence.vacant)) {
    const Seats& seats = presence.seats[colour].is_human() ? presence.seats : seats_;
    rows.push_back({.kind = FormRow::Kind::button,
                    .label = colour_name(colour),
                    .value = seat_label(seats, colour),
                    .help = tell_seat(online_, seats, colour) + " " +
                            tr("Enter gives this seat to {name}.", "name"_a = name),
                    .colour = colour});
  }
  return rows;
}

std::optional<Effects> GiveSeatDialog::update(const Input& input) {
  const auto key = command_in(input);
  if (key == Key::escape || key == key_of('g') || key == key_of('q')) return Effects{};
  const auto all = rows();
  const auto pick = form_.update(input, all);
  const auto& watchers = online_.presence.watchers;
  if (!pick) return std::nullopt;
  if (const auto colour = all[pick->item].colour)
    return Effects{LobbyRequest(GiveSeat{*colour, watchers[watcher_].id})};
  watcher_ = stepped(watcher_, *pick, static_cast<int>(watchers.size()));
  return std::nullopt;
}

Grid GiveSeatDialog::draw(Size window, const Theme& theme) const {
  return draw_small_form(form_, rows(), tr("give a seat"), window, theme);
}

void open_give_seat(std::optional<GiveSeatDialog>& dialog, std::string& message,
                    const OnlineStatus& online, const Seats& seats) {
  if (const auto obstacle = tell_no_seat_to_give(online.presence)) {
    message = *obstacle;
  } else {
    dialog.emplace(online, seats);
  }
}

Effects update_give_seat(std::optional<GiveSeatDialog>& dialog, const Input& input) {
  const auto effects = dialog->update(input);
  if (effects) dialog.reset();
  return effects.value_or(Effects{});
}

KeyHint give_seat_hint() {
  return letter_hint('g', tr("give a seat"));
}

}  // namespace ludo
