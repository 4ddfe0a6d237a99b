// A table before its game.
#include <algorithm>

#include "base/timestamp.hpp"
#include "game/model/seats.hpp"
#include "online/server/server_table.hpp"
#include "rules/standing.hpp"

namespace ludo {

ServerTable::Verdict ServerTable::request_in_lobby(Peer& peer, const LobbyRequest& request) {
  const auto* change = std::get_if<ChangeColour>(&request);
  if (change == nullptr && !is_owner(peer)) return Refusal::not_the_owner;
  if (std::holds_alternative<StartNow>(request)) {
    if (!check_seats(setup_from_lobby(header_, lobby_))) return Refusal::seats_unfit;
    wants_start_ = true;
    begin_if_ready();
    return std::nullopt;
  }
  Lobby changed = lobby_;
  const Verdict refusal = change != nullptr ? changed.change_colour(peer.token_hash, *change)
                                            : changed.set_seat(std::get<SetSeat>(request));
  if (refusal) return refusal;
  wants_start_ = wants_start_ && change != nullptr;
  if (changed == lobby_) return Refusal::seat_unchanged;
  change_lobby(changed);
  return std::nullopt;
}

void ServerTable::ask_for_commitment(Peer& peer) const {
  if (std::ranges::any_of(clockwise(lobby_.colours_of(peer.token_hash)),
                          [&](Colour colour) { return lobby_.commitments[colour].empty(); }))
    peer.send(WantChain{0});
}

void ServerTable::change_lobby(Lobby changed) {
  store_lobby(std::move(changed));
  send_presence();
  seat_newcomers();
  if (!has_begun()) begin_if_ready();
  settle();
}

void ServerTable::seat_newcomers() {
  const auto* open = std::ranges::find_if(
      all_colours, [&](Colour colour) { return lobby_.seats[colour].is_open(); });
  for (const Peer* attached : peers_) {
    const auto newcomer = std::ranges::find_if(attached->watchers, &Watcher::wants_seat);
    if (newcomer == attached->watchers.end() ||
        std::ssize(attached->watchers) > count_open(lobby_.seats))
      continue;
    // That changes the lobby, and so seats the next.
    give_seat({*open, newcomer->id});
    return;
  }
}

void ServerTable::release(ColourSet colours) {
  Lobby changed = lobby_;
  for (const Colour colour : clockwise(colours)) changed.release(colour);
  change_lobby(changed);
}

void ServerTable::begin_if_ready() {
  const bool is_due = wants_start_ || (lobby_.starts_when_full && count_open(lobby_.seats) == 0 &&
                                       is_everyone_there());
  const Setup setup = setup_from_lobby(header_, lobby_);
  if (!is_due || !lobby_.has_all_commitments() || !check_seats(setup)) return;
  started_ = time_now();
  append_line(start_line(started_));
  dice_ = DiceLedger(setup.seats);
  start_game_table(Game(setup));
  log("the game begins");
  send_presence();
  broadcast(server_line(started()));
  for (Peer* attached : peers_) send_turn(*attached);
  settle();
}

}  // namespace ludo
