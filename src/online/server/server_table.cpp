// Peers that come to a table and go, and what happens while they are away.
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
      transcript_(std::move(stored.transcript)),
      journal_(std::move(journal)),
      journal_bytes_(stored.bytes),
      on_idle_(std::move(on_idle)),
      timer_(context.loop) {
  if (stored.game) start_game_table(std::move(*stored.game));
  if (journal_.write_error()) log("not being saved: " + *journal_.write_error());
  time_absences();
}

ServerTable::~ServerTable() {
  for (Peer* attached : peers_) attached->table = nullptr;
  if (!catch_up_journal()) log("lost, since it could not be saved");
}

bool ServerTable::catch_up_journal() {
  if (journal_.write_error()) journal_.flush();
  return !journal_.write_error();
}

std::optional<Goodbye::Reason> ServerTable::admit(Peer& peer, const Join& join) {
  using enum Goodbye::Reason;
  const std::string key = hash_of(join.token);
  const bool is_back = !lobby_.colours_of(key).empty();
  Lobby changed = lobby_;
  if (!is_back && !join.watches) {
    if (has_begun()) return too_late;
    if (is_journal_full()) return table_full;
    if (!changed.seat(key, join.names, join.colours)) return no_seat;
  } else if (!is_back && key != lobby_.owner) {
    const auto watchers = std::ranges::count_if(peers_, [&](const Peer* attached) {
      return attached->key != key && lobby_.colours_of(attached->key).empty();
    });
    if (watchers >= context_.limits.watchers) return table_full;
  }

  // An old connection may not yet know that it is dead.
  if (const auto old = std::ranges::find(peers_, key, &Peer::key); old != peers_.end()) {
    (*old)->dismiss({replaced});
    (*old)->table = nullptr;
    peers_.erase(old);
  }
  if (changed != lobby_) append_line(lobby_line(lobby_ = changed));
  const ColourSet colours = lobby_.colours_of(key);
  peer.key = key;
  peer.wants_turns = join.wants_turns;
  peer.name = colours.empty() ? join.names.front() : lobby_.seats[clockwise(colours).front()].name;
  log(peer_text(peer, colours) + (colours.empty() ? " watches" : " is here"));
  if (has_begun() && !is_over()) {
    for (const Colour colour : clockwise(colours)) {
      if (!handed_over_.contains(colour)) change_seat(colour, lobby_.seats[colour]);
    }
  }
  send_welcome(peer);
  return std::nullopt;
}

void ServerTable::send_welcome(Peer& peer) {
  peer.table = this;
  peers_.push_back(&peer);
  const TablePlan& plan = header_.plan;
  peer.send(Welcome{header_.id, plan.code, hash_of(header_.secret), plan.setup, plan.options});
  send_presence();
  if (has_begun()) {
    peer.send(started());
    peer.send_past(transcript_.lines);
    if (is_over()) peer.send(Reveal{header_.secret});
    send_turn(peer);
    game_table_->proceed();
  } else {
    begin_if_ready();
  }
  time_absences();
}

void ServerTable::remove(Peer& peer) {
  const ColourList colours = clockwise(lobby_.colours_of(peer.key));
  // A client that has not yet contributed to the dice may not have stored its token either.
  const bool has_contributed = !colours.empty() && !lobby_.contributions[colours.front()].empty();
  remove_peer(peer, has_contributed || peer.key == lobby_.owner);
}

void ServerTable::remove_peer(Peer& peer, bool keeps_seats) {
  peer.table = nullptr;
  std::erase(peers_, &peer);
  const ColourSet colours = lobby_.colours_of(peer.key);
  log(peer_text(peer, colours) + " has gone");
  if (keeps_seats || colours.empty()) {
    send_presence();
  } else {
    release(colours);
  }
  time_absences();
}

void ServerTable::on_message(Peer& peer, const FromClient& message) {
  const Verdict refusal =
      std::visit(Overloaded{
                     [&](const Act& wanted) { return act(peer, wanted); },
                     [&](const LobbyRequest& request) -> Verdict {
                       if (const auto* say = std::get_if<Say>(&request)) return chat(peer, *say);
                       if (!has_begun()) return request_in_lobby(peer, request);
                       const auto* set = std::get_if<SetSeat>(&request);
                       return set != nullptr ? hand_over(peer, *set) : Refusal::game_begun;
                     },
                     [&](const Contribute& given) {
                       Lobby changed = lobby_;
                       changed.contribute(peer.key, given.value);
                       if (!has_begun() && !is_journal_full() && changed != lobby_)
                         change_lobby(changed);
                       return Verdict();
                     },
                     [&](const Leave&) {
                       remove_peer(peer, has_begun());
                       peer.hang_up();
                       return Verdict();
                     },
                     [](const auto&) { return Verdict(Refusal::not_understood); },
                 },
                 message);
  if (refusal) peer.send(*refusal);
}

ServerTable::Verdict ServerTable::chat(Peer& peer, const Say& say) {
  if (say.text.empty()) return Refusal::not_understood;
  if (!peer.may_chat()) return Refusal::too_fast;
  const ColourList colours = clockwise(lobby_.colours_of(peer.key));
  broadcast(server_line(ChatLine{
      peer.name, colours.empty() ? std::nullopt : std::optional(colours.front()), say.text}));
  return std::nullopt;
}

void ServerTable::announce_rematch() {
  has_rematch_ = true;
  send_presence();
}

bool ServerTable::is_connected(const std::string& key) const {
  return std::ranges::count(peers_, key, &Peer::key) > 0;
}

// On a server, a lobby whose owner has gone for good falls to its first player.
bool ServerTable::is_owner(const Peer& peer) const {
  if (header_.host || is_connected(lobby_.owner) || !lobby_.colours_of(lobby_.owner).empty())
    return peer.key == lobby_.owner;
  const auto* first = std::ranges::find_if(
      lobby_.holders.values, [&](const std::string& key) { return is_connected(key); });
  return first != lobby_.holders.values.end() && *first == peer.key;
}

void ServerTable::send_presence() {
  Presence presence{.seats = has_begun() ? game().setup().seats : lobby_.seats,
                    .starts_when_full = lobby_.starts_when_full,
                    .has_begun = has_begun(),
                    .has_rematch = has_rematch_};
  for (const Colour colour : all_colours) {
    const std::string& holder = lobby_.holders[colour];
    if (!holder.empty() && !is_connected(holder)) presence.away.insert(colour);
  }
  for (const Peer* attached : peers_) {
    if (lobby_.colours_of(attached->key).empty()) presence.watchers.push_back(attached->name);
  }
  for (Peer* attached : peers_) {
    presence.own = lobby_.colours_of(attached->key);
    presence.is_owner = is_owner(*attached);
    attached->send(presence);
  }
}

void ServerTable::broadcast(std::string_view lines) {
  for (Peer* attached : peers_) attached->send_lines(lines);
}

// An absence is timed only while someone is there who waits, so an empty table stands still.
void ServerTable::time_absences() {
  const auto now = Clock::now();
  std::optional<Colour> first;
  for (const Colour colour : all_colours) {
    const std::string& holder = lobby_.holders[colour];
    const bool is_absent = !peers_.empty() && !holder.empty() && !is_over() &&
                           (!is_connected(holder) || lobby_.contributions[colour].empty()) &&
                           (!has_begun() || game().seat(colour).is_human());
    auto& since = absent_since_[colour];
    since = is_absent ? std::optional(since.value_or(now)) : std::nullopt;
    if (since && (!first || since < absent_since_[*first])) first = colour;
  }
  if (peers_.empty()) {
    timer_.set(now + context_.limits.idle, [this] { unload_if_idle(); });
  } else if (first) {
    timer_.set(*absent_since_[*first] + std::chrono::seconds(header_.plan.options.wait),
               [this, colour = *first] { hand_to_bot(colour); });
  } else {
    timer_.cancel();
  }
}

void ServerTable::unload_if_idle() {
  // The journal is all that will be left of the table.
  if (catch_up_journal()) {
    // Calls a copy, since the task destroys the table.
    const Task on_idle = on_idle_;
    on_idle();
  } else {
    time_absences();
  }
}

void ServerTable::hand_to_bot(Colour colour) {
  if (!has_begun()) {
    log(fmt::format("{} is open again", to_string(colour)));
    release({colour});
  } else if (!is_over()) {
    log(fmt::format("a bot plays for {}", to_string(colour)));
    change_seat(colour, usual_bot());
  }
  time_absences();
}

void ServerTable::append_line(const std::string& line) {
  const bool had_trouble = journal_.write_error().has_value();
  journal_.append(line);
  journal_bytes_ += line.size() + 1;
  if (journal_.write_error().has_value() != had_trouble)
    log(had_trouble ? "being saved again" : "not being saved: " + *journal_.write_error());
}

void ServerTable::log(const std::string& text) const {
  context_.log(fmt::format("table {}: {}", header_.id, text));
}

}  // namespace ludo
