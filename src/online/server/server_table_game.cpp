// A table's game.
#include <fmt/format.h>

#include "game/saves/save_format.hpp"
#include "online/server/server_table.hpp"

namespace ludo {

void ServerTable::start_game_table(Game game) {
  game_table_ = std::make_unique<Table>(context_.loop, std::move(game), nullptr, context_.roster,
                                        fair_dice(header_.secret, lobby_.contributions));
  game_table_->listen([this](const Event& event) { on_event(event); });
}

Started ServerTable::started() const {
  const Setup& setup = game().setup();
  return {setup.seats, setup.seed, started_, lobby_.contributions, transcript_.events};
}

ServerTable::Verdict ServerTable::act(Peer& peer, const Act& act) {
  const TableOptions& options = header_.plan.options;
  const ColourSet own = lobby_.colours_of(peer.key);
  const bool is_step =
      std::holds_alternative<RollDie>(act.action) || std::holds_alternative<PickMove>(act.action);
  const bool is_hint = std::holds_alternative<TakeHint>(act.action);
  if (!has_begun()) return Refusal::not_begun;
  if (is_over()) return Refusal::game_over;
  if (!is_step && !(is_hint ? options.hints : options.undo))
    return is_hint ? Refusal::hints_off : Refusal::undo_off;
  if (!is_step && is_journal_full()) return Refusal::too_many_changes;

  if (std::holds_alternative<Undo>(act.action)) {
    const Verdict refusal = check_undo(options, own, game());
    return refusal ? refusal : game_table_->submit({}, Undo{});
  }
  const auto colour = is_step || is_hint ? act.colour : game().actor();
  if (!colour || !own.contains(*colour) || !game().seat(*colour).is_human())
    return Refusal::not_their_seat;
  const Verdict refusal = game_table_->submit(*colour, act.action);
  // A redone step earns no credit, or moves and undos could fill the journal at once.
  if (is_step && !refusal && game().history().size() > longest_history_) {
    longest_history_ = game().history().size();
    peer.credit_step();
  }
  return refusal;
}

ServerTable::Verdict ServerTable::hand_over(Peer& peer, const SetSeat& set) {
  if (is_over()) return Refusal::game_over;
  if (lobby_.holders[set.colour] != peer.key) return Refusal::not_their_seat;
  if (is_journal_full()) return Refusal::too_many_changes;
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

ServerTable::Verdict ServerTable::change_seat(Colour colour, const Seat& seat) {
  Seats seats = game().seats();
  seats[colour] = seat;
  return game_table_->submit(colour, UseSeats{seats});
}

void ServerTable::send_turn(Peer& peer) const {
  if (peer.wants_turns && game().need() != Need::nothing &&
      lobby_.holders[*game().actor()] == peer.key)
    peer.send_lines(turn_line(game()));
}

// Each screen shows the events at its own speed, so the table waits for no screen.
void ServerTable::on_event(const Event& event) {
  append_line(event_line(event));
  const std::string line = server_line(event);
  transcript_.lines += line;
  ++transcript_.events;
  // Before sending, so that the next step leaves in one piece with this step.
  if (game().need() == Need::nothing) game_table_->proceed();
  broadcast(line);
  const auto* change = std::get_if<SeatChanged>(&event);
  if (change != nullptr ? change->colour == game().actor()
                        : !std::holds_alternative<Hinted>(event)) {
    for (Peer* attached : peers_) send_turn(*attached);
  }
  if (!is_over()) return;
  broadcast(server_line(Reveal{header_.secret}));
  log(fmt::format("the game is over after {} rolls: {}", game().plays().size(),
                  to_string(game().position())));
}

}  // namespace ludo
