// A room's game.
#include <fmt/format.h>

#include "game/save_format.hpp"
#include "online/server/room.hpp"

namespace ludo {

void Room::open_table(Game game) {
  table_ = std::make_unique<Table>(house_.loop, std::move(game), nullptr, house_.roster,
                                   fair_dice(header_.secret, lobby_.contributions));
  table_->listen([this](const Event& event) { on_event(event); });
}

Started Room::started() const {
  const Setup& setup = game().setup();
  return {setup.seats, setup.seed, started_, lobby_.contributions, transcript_.events};
}

Room::Verdict Room::act(Peer& peer, const Act& act) {
  const Terms& terms = header_.plan.terms;
  const ColourSet own = lobby_.colours_of(peer.key);
  const bool is_step =
      std::holds_alternative<RollDie>(act.action) || std::holds_alternative<PickMove>(act.action);
  const bool is_hint = std::holds_alternative<TakeHint>(act.action);
  if (!has_begun()) return Refusal::not_begun;
  if (is_over()) return Refusal::game_over;
  if (!is_step && !(is_hint ? terms.hints : terms.undo))
    return is_hint ? Refusal::hints_off : Refusal::undo_off;
  if (!is_step && is_spent()) return Refusal::too_many_changes;

  if (std::holds_alternative<Undo>(act.action)) {
    const Verdict refusal = check_undo(terms, own, game());
    return refusal ? refusal : table_->submit({}, Undo{});
  }
  const auto colour = is_step || is_hint ? act.colour : game().actor();
  if (!colour || !own.contains(*colour) || !game().seat(*colour).is_human())
    return Refusal::not_their_seat;
  const Verdict refusal = table_->submit(*colour, act.action);
  // Going over old ground is not free, or moves and undos could fill the journal at once.
  if (is_step && !refusal && game().history().size() > furthest_) {
    furthest_ = game().history().size();
    peer.credit_step();
  }
  return refusal;
}

Room::Verdict Room::hand_over(Peer& peer, const SetSeat& set) {
  if (is_over()) return Refusal::game_over;
  if (lobby_.holders[set.colour] != peer.key) return Refusal::not_their_seat;
  if (is_spent()) return Refusal::too_many_changes;
  const Seat& seat = set.seat.is_human() ? lobby_.seats[set.colour] : set.seat;
  if (seat == game().seat(set.colour)) return Refusal::seat_unchanged;
  if (const Verdict refusal = change_seat(set.colour, seat)) return refusal;
  if (seat.is_human()) {
    handed_over_.erase(set.colour);
  } else {
    handed_over_.insert(set.colour);
  }
  return std::nullopt;
}

Room::Verdict Room::change_seat(Colour colour, const Seat& seat) {
  Seats seats = game().seats();
  seats[colour] = seat;
  return table_->submit(colour, UseSeats{seats});
}

void Room::tell_turn(Peer& peer) const {
  if (peer.wants_turns && game().need() != Need::nothing &&
      lobby_.holders[*game().actor()] == peer.key)
    peer.send_lines(turn_line(game()));
}

// Each screen shows the events at its own speed, so the table waits for none of them.
void Room::on_event(const Event& event) {
  keep(event_line(event));
  const std::string line = server_line(event);
  transcript_.lines += line;
  ++transcript_.events;
  // First, so that the next step leaves in one piece with this one.
  if (game().need() == Need::nothing) table_->proceed();
  tell_all(line);
  const auto* change = std::get_if<SeatChanged>(&event);
  if (change != nullptr ? change->colour == game().actor()
                        : !std::holds_alternative<Hinted>(event)) {
    for (Peer* guest : guests_) tell_turn(*guest);
  }
  if (!is_over()) return;
  tell_all(server_line(Reveal{header_.secret}));
  log(fmt::format("the game is over after {} rolls: {}", game().plays().size(),
                  to_string(game().position())));
}

}  // namespace ludo
