#include "online/public_text.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "bots/roster.hpp"
#include "game/table/online_status.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

std::string clipped(std::string_view text, int columns) {
  // Bytes are limited too, since marks without width could be heaped up without end.
  constexpr int most_bytes_a_column = 6;
  const int most_bytes = most_bytes_a_column * columns;
  std::string plain = printable(trimmed(with_plain_spaces(std::string(text))));
  if (std::ssize(plain) > most_bytes) plain = printable(plain.substr(0, most_bytes));
  return cut_to(plain, columns);
}

Seat public_seat(const Seat& seat) {
  if (seat.is_human()) return {seat.kind, public_name(seat.name)};
  if (seat.kind != Seat::Kind::bot) return {seat.kind};
  return {seat.kind, public_name(BotName(seat.name).word), seat.shadows_built_in};
}

}  // namespace

std::string public_name(std::string_view name) {
  return clipped(name, 24);
}

std::string public_chat(std::string_view text) {
  return clipped(text, longest_chat_line);
}

Seats public_seats(Seats seats) {
  for (Seat& seat : seats.values) seat = public_seat(seat);
  return seats;
}

Setup public_setup(Setup setup) {
  std::string& name = setup.variant.name;
  name.erase(0, name.rfind('/') + 1);
  name = public_name(name);
  name.resize(std::min(name.find('.'), name.size()));
  if (name.empty()) name = Variant{}.name;
  setup.seats = public_seats(setup.seats);
  return setup;
}

Event public_event(Event event) {
  if (auto* change = std::get_if<SeatChanged>(&event)) {
    change->seat = public_seat(change->seat);
    change->fault = public_chat(change->fault);
  }
  return event;
}

}  // namespace ludo
