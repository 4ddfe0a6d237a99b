#include "online/server/lobby.hpp"

#include <algorithm>

namespace ludo {

Lobby Lobby::of(const TablePlan& plan, const std::string& owner) {
  Lobby lobby{.seats = plan.setup.seats, .owner = owner, .starts_when_full = plan.starts_when_full};
  for (const Colour colour : all_colours) {
    if (lobby.seats[colour].is_human()) lobby.holders[colour] = owner;
  }
  return lobby;
}

ColourSet Lobby::colours_of(const std::string& token_hash) const {
  ColourSet colours;
  for (const Colour colour : all_colours) {
    if (holders[colour] == token_hash) colours.insert(colour);
  }
  return colours;
}

bool Lobby::has_all_commitments() const {
  return std::ranges::all_of(all_colours, [&](Colour colour) {
    return holders[colour].empty() == commitments[colour].empty();
  });
}

bool Lobby::seat(const std::string& token_hash, std::span<const std::string> names,
                 ColourSet preferred) {
  if (std::ssize(names) > count_open(seats)) return false;
  for (const ColourSet among : {preferred, four_colours}) {
    for (const Colour colour : all_colours) {
      if (names.empty() || !among.contains(colour) || !seats[colour].is_open()) continue;
      give(colour, token_hash, names.front());
      names = names.subspan(1);
    }
  }
  return true;
}

void Lobby::give(Colour colour, const std::string& token_hash, const std::string& name) {
  seats[colour] = {Seat::Kind::human, name};
  holders[colour] = token_hash;
  commitments[colour].clear();
  handed_over.erase(colour);
}

void Lobby::commit(const std::string& token_hash, const std::string& commitment) {
  for (const Colour colour : all_colours) {
    if (holders[colour] == token_hash) commitments[colour] = commitment;
  }
}

std::optional<Refusal> Lobby::change_colour(const std::string& token_hash, ChangeColour change) {
  if (holders[change.from] != token_hash) return Refusal::not_their_seat;
  if (!seats[change.to].is_open()) return Refusal::seat_taken;
  std::swap(seats[change.from], seats[change.to]);
  std::swap(holders[change.from], holders[change.to]);
  std::swap(commitments[change.from], commitments[change.to]);
  return std::nullopt;
}

std::optional<Refusal> Lobby::set_seat(const SetSeat& set) {
  if (seats[set.colour].is_human()) return Refusal::seat_taken;
  if (set.seat.is_human()) return Refusal::seats_unfit;
  seats[set.colour] = set.seat;
  // Otherwise the game could start while the owner is still choosing the seats.
  starts_when_full = false;
  return std::nullopt;
}

void Lobby::release(Colour colour) {
  seats[colour] = {Seat::Kind::remote};
  holders[colour].clear();
  commitments[colour].clear();
}

}  // namespace ludo
