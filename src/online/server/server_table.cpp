// Peers that come to a table and go, and what they are told.
#include "online/server/server_table.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/overloaded.hpp"
#include "base/text/text.hpp"
#include "online/secrets.hpp"
#include "rules/standing.hpp"

namespace ludo {
namespace {

std::string peer_text(const Peer& peer, ColourSet colours) {
  std::string text =
      fmt::format("{} at {}", peer.name.empty() ? "someone" : in_quotes(peer.name), peer.address());
  for (const Colour colour : clockwise(colours)) text += fmt::format(" ({})", to_string(colour));
  return text;
}

}  // namespace

ServerTable::ServerTable(ServerContext& context, StoredTable stored, Journal journal, Task on_idle)
    : context_(context),
      header_(std::move(stored.header)),
      lobby_(std::move(stored.lobby)),
      started_(std::move(stored.started)),
      dice_(std::move(stored.dice)),
      transcript_(std::move(stored.transcript)),
      journal_(std::move(journal)),
      on_idle_(std::move(on_idle)),
      absence_timer_(context.loop),
      turn_timer_(context.loop, std::chrono::seconds(header_.plan.options.turn_time),
                  {[this](int seconds) { broadcast(server_line(Countdown{timed_, seconds})); },
                   [this] { on_time_out(); }}) {
  // The secret of a table of version 1 is revealed, and so can't serve the rolls to come.
  if (header_.secret.empty()) append_line(secret_line(header_.secret = fresh_secret()));
  if (stored.game) start_game_table(std::move(*stored.game));
  note_save_error();
  time_absences();
}

ServerTable::~ServerTable() {
  for (Peer* attached : peers_) attached->table = nullptr;
}

std::optional<Goodbye::Reason> ServerTable::admit(Peer& peer, const Join& join) {
  using enum Goodbye::Reason;
  const std::string token_hash = hash_of(join.token);
  Lobby changed = lobby_;
  if (lobby_.colours_of(token_hash).empty() && !join.watches) {
    // With no seat open, a newcomer waits as a watcher if the owner has a seat to give.
    const bool is_seated = !has_begun() && changed.seat(token_hash, join.names, join.colours);
    const bool was_here = has_begun() && !join.table.empty();
    if (!is_seated && !was_here && vacant_seats().size() < std::ssize(join.names))
      return has_begun() ? too_late : no_seat;
  }
  const ColourSet colours = changed.colours_of(token_hash);
  if (const auto reason = colours.empty() ? check_room_to_watch(token_hash) : std::nullopt)
    return reason;

  // An old connection may not yet know that it is dead.
  if (Peer* old = peer_with(token_hash)) {
    old->dismiss({replaced});
    detach(*old);
  }
  store_lobby(changed);
  peer.token_hash = token_hash;
  peer.wants_turns = join.wants_turns;
  peer.name = colours.empty() ? join.names.front() : lobby_.seats[clockwise(colours).front()].name;
  for (std::size_t index = 0; colours.empty() && index < (join.watches ? 1 : join.names.size());
       ++index)
    peer.watchers.push_back({++watchers_so_far_, join.names[index], !join.watches});
  log(peer_text(peer, colours) + (colours.empty() ? " watches" : " is here"));
  send_welcome(peer);
  return std::nullopt;
}

std::optional<Goodbye::Reason> ServerTable::check_room_to_watch(
    const std::string& token_hash) const {
  const auto watchers = std::ranges::count_if(peers_, [&](const Peer* attached) {
    return attached->token_hash != token_hash && lobby_.colours_of(attached->token_hash).empty();
  });
  if (token_hash == lobby_.owner || watchers < context_.limits.watchers) return std::nullopt;
  return Goodbye::Reason::table_full;
}

void ServerTable::send_welcome(Peer& peer) {
  peer.table = this;
  peers_.push_back(&peer);
  const TablePlan& plan = header_.plan;
  peer.send(Welcome{header_.id, plan.code, plan.setup, plan.options});
  send_presence();
  if (has_begun()) {
    peer.send(started());
    peer.send_past(transcript_.lines(journal_->text()));
    send_turn(peer);
    collector_->on_arrival(peer.token_hash);
  } else {
    ask_for_commitment(peer);
    begin_if_ready();
  }
  settle();
}

void ServerTable::remove(Peer& peer) {
  const ColourList colours = clockwise(lobby_.colours_of(peer.token_hash));
  // A client that has not yet committed to a chain may not have stored its token either.
  const bool has_committed = !colours.empty() && !lobby_.commitments[colours.front()].empty();
  remove_peer(peer, has_begun() || has_committed || peer.token_hash == lobby_.owner);
}

void ServerTable::detach(Peer& peer) {
  peer.table = nullptr;
  std::erase(peers_, &peer);
  std::erase_if(deferred_, [&](const auto& each) { return each.first == &peer; });
}

void ServerTable::remove_peer(Peer& peer, bool keeps_seats) {
  detach(peer);
  const ColourSet colours = lobby_.colours_of(peer.token_hash);
  log(peer_text(peer, colours) + " has gone");
  if (!keeps_seats && !colours.empty()) release(colours);
  settle();
}

void ServerTable::on_message(Peer& peer, const FromClient& message) {
  if (const Verdict refusal = answer(peer, message)) peer.send(*refusal);
  // Afterwards, so that a move that came too late is not played for another roll.
  if (std::holds_alternative<Act>(message) || std::holds_alternative<LobbyRequest>(message))
    note_activity(peer);
}

ServerTable::Verdict ServerTable::answer(Peer& peer, const FromClient& message) {
  return std::visit(Overloaded{
                        [&](const Act& wanted) { return act(peer, wanted); },
                        [&](const LobbyRequest& wanted) { return request(peer, wanted); },
                        [&](const GiveLink& given) {
                          return has_begun() ? collector_->take(peer.token_hash, given)
                                             : Refusal::not_begun;
                        },
                        [&](const Commit& commit) {
                          if (has_begun()) {
                            collector_->take(peer.token_hash, commit);
                          } else if (commit.chain == 0) {
                            Lobby changed = lobby_;
                            changed.commit(peer.token_hash, commit.commitment);
                            change_lobby(changed);
                          }
                          return Verdict();
                        },
                        [&](const Leave&) {
                          remove_peer(peer, has_begun());
                          peer.hang_up();
                          if (has_begun()) collector_->leave_out(peer.token_hash);
                          return Verdict();
                        },
                        [](const auto&) { return Verdict(Refusal::not_understood); },
                    },
                    message);
}

ServerTable::Verdict ServerTable::request(Peer& peer, const LobbyRequest& request) {
  if (const auto* say = std::get_if<Say>(&request)) return chat(peer, *say);
  if (std::holds_alternative<StillHere>(request)) return std::nullopt;
  if (has_begun() && collector_->is_drawing()) return defer(peer, request);
  if (const auto* give = std::get_if<GiveSeat>(&request))
    return is_owner(peer) ? give_seat(*give) : Refusal::not_the_owner;
  if (!has_begun()) return request_in_lobby(peer, request);
  const auto* set = std::get_if<SetSeat>(&request);
  return set != nullptr ? hand_over(peer, *set) : Refusal::game_begun;
}

ServerTable::Verdict ServerTable::chat(Peer& peer, const Say& say) {
  if (say.text.empty()) return Refusal::not_understood;
  if (!peer.may_chat()) return Refusal::too_fast;
  const ColourList colours = clockwise(lobby_.colours_of(peer.token_hash));
  broadcast(server_line(ChatLine{
      peer.name, colours.empty() ? std::nullopt : std::optional(colours.front()), say.text}));
  return std::nullopt;
}

void ServerTable::announce_rematch() {
  has_rematch_ = true;
  send_presence();
}

Peer* ServerTable::peer_with(const std::string& token_hash) const {
  const auto found = std::ranges::find(peers_, token_hash, &Peer::token_hash);
  return found != peers_.end() ? *found : nullptr;
}

bool ServerTable::is_everyone_there() const {
  return std::ranges::all_of(lobby_.holders.values, [&](const std::string& token_hash) {
    return token_hash.empty() || peer_with(token_hash) != nullptr;
  });
}

// On a server, a table falls to its first player while its owner is gone and plays no seat.
bool ServerTable::is_owner(const Peer& peer) const {
  const ColourSet owners = lobby_.colours_of(lobby_.owner);
  const bool plays = count_people(has_begun() ? game().seats() : lobby_.seats, owners) > 0;
  if (header_.host || plays || peer_with(lobby_.owner) != nullptr)
    return peer.token_hash == lobby_.owner;
  const auto* first = std::ranges::find_if(
      lobby_.holders.values,
      [&](const std::string& token_hash) { return peer_with(token_hash) != nullptr; });
  return first != lobby_.holders.values.end() && *first == peer.token_hash;
}

void ServerTable::send_presence() {
  Presence presence{
      .seats = has_begun() ? with_bots_in_open_seats(lobby_.seats) : lobby_.seats,
      .vacant = vacant_seats(),
      .starts_when_full = lobby_.starts_when_full,
      .has_begun = has_begun(),
      .has_rematch = has_rematch_,
      .stands_still = has_begun() && !is_over() &&
                      (!is_attended() || (game().need() != Need::nothing && !is_anyone_active())),
      .save_error = save_error_.value_or("")};
  for (const Colour colour : all_colours) {
    const std::string& holder = lobby_.holders[colour];
    if (!holder.empty() && peer_with(holder) == nullptr) presence.away.insert(colour);
    if (time_outs_[colour] > 0 && !is_over()) presence.timed_out.insert(colour);
  }
  for (const Peer* attached : peers_)
    std::ranges::copy(attached->watchers, std::back_inserter(presence.watchers));
  for (Peer* attached : peers_) {
    presence.own = lobby_.colours_of(attached->token_hash);
    presence.is_owner = is_owner(*attached);
    if (std::exchange(attached->told, presence) != presence) attached->send(presence);
  }
}

void ServerTable::broadcast(std::string_view lines) {
  for (Peer* attached : peers_) attached->send_lines(lines);
}

void ServerTable::log(const std::string& text) const {
  context_.log(fmt::format("table {}: {}", header_.id, text));
}

}  // namespace ludo
