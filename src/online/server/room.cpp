// Those who come to a room and go, and what happens while they are away.
#include "online/server/room.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "online/secrets.hpp"
#include "rules/standing.hpp"

namespace ludo {
namespace {

std::string guest_text(const Peer& peer, ColourSet colours) {
  std::string text =
      fmt::format("{} at {}", peer.name.empty() ? "someone" : in_quotes(peer.name), peer.address());
  for (const Colour colour : clockwise(colours)) text += fmt::format(" ({})", to_string(colour));
  return text;
}

}  // namespace

Room::Room(House& house, StoredTable stored, Journal journal, Task on_idle)
    : house_(house),
      header_(std::move(stored.header)),
      lobby_(std::move(stored.lobby)),
      started_(std::move(stored.started)),
      transcript_(std::move(stored.transcript)),
      journal_(std::move(journal)),
      journal_bytes_(stored.bytes),
      on_idle_(std::move(on_idle)),
      timer_(house.loop) {
  if (stored.game) open_table(std::move(*stored.game));
  if (journal_.trouble()) log("not being saved: " + *journal_.trouble());
  time_absences();
}

Room::~Room() {
  for (Peer* guest : guests_) guest->room = nullptr;
  if (!catch_up_journal()) log("lost, since it could not be saved");
}

bool Room::catch_up_journal() {
  if (journal_.trouble()) journal_.flush();
  return !journal_.trouble();
}

std::optional<Goodbye::Reason> Room::admit(Peer& peer, const Join& join) {
  using enum Goodbye::Reason;
  const std::string key = hash_of(join.token);
  const bool is_back = !lobby_.colours_of(key).empty();
  Lobby changed = lobby_;
  if (!is_back && !join.watches) {
    if (has_begun()) return too_late;
    if (is_spent()) return table_full;
    if (!changed.seat(key, join.names, join.colours)) return no_seat;
  } else if (!is_back && key != lobby_.owner) {
    const auto watchers = std::ranges::count_if(guests_, [&](const Peer* guest) {
      return guest->key != key && lobby_.colours_of(guest->key).empty();
    });
    if (watchers >= house_.limits.watchers) return table_full;
  }

  // An old connection may not yet know that it is dead.
  if (const auto old = std::ranges::find(guests_, key, &Peer::key); old != guests_.end()) {
    (*old)->dismiss({replaced});
    (*old)->room = nullptr;
    guests_.erase(old);
  }
  if (changed != lobby_) keep(lobby_line(lobby_ = changed));
  const ColourSet colours = lobby_.colours_of(key);
  peer.key = key;
  peer.wants_turns = join.wants_turns;
  peer.name = colours.empty() ? join.names.front() : lobby_.seats[clockwise(colours).front()].name;
  log(guest_text(peer, colours) + (colours.empty() ? " watches" : " is here"));
  if (has_begun() && !is_over()) {
    for (const Colour colour : clockwise(colours)) {
      if (!handed_over_.contains(colour)) change_seat(colour, lobby_.seats[colour]);
    }
  }
  greet(peer);
  return std::nullopt;
}

void Room::greet(Peer& peer) {
  peer.room = this;
  guests_.push_back(&peer);
  const TablePlan& plan = header_.plan;
  peer.send(Welcome{header_.id, plan.code, hash_of(header_.secret), plan.setup, plan.terms});
  tell_attendance();
  if (has_begun()) {
    peer.send(started());
    peer.send_past(transcript_.lines);
    if (is_over()) peer.send(Reveal{header_.secret});
    tell_turn(peer);
    table_->proceed();
  } else {
    begin_if_ready();
  }
  time_absences();
}

void Room::part(Peer& peer) {
  const ColourList colours = clockwise(lobby_.colours_of(peer.key));
  // Whoever has not got as far as that may not have kept their token either.
  const bool has_contributed = !colours.empty() && !lobby_.contributions[colours.front()].empty();
  see_off(peer, has_contributed || peer.key == lobby_.owner);
}

void Room::see_off(Peer& peer, bool keeps_seats) {
  peer.room = nullptr;
  std::erase(guests_, &peer);
  const ColourSet colours = lobby_.colours_of(peer.key);
  log(guest_text(peer, colours) + " has gone");
  if (keeps_seats || colours.empty()) {
    tell_attendance();
  } else {
    release(colours);
  }
  time_absences();
}

void Room::hear(Peer& peer, const FromClient& message) {
  const Verdict refusal =
      std::visit(Overloaded{
                     [&](const Act& wanted) { return act(peer, wanted); },
                     [&](const Wish& wish) -> Verdict {
                       if (const auto* say = std::get_if<Say>(&wish)) return chat(peer, *say);
                       if (!has_begun()) return wish_in_lobby(peer, wish);
                       const auto* set = std::get_if<SetSeat>(&wish);
                       return set != nullptr ? hand_over(peer, *set) : Refusal::game_begun;
                     },
                     [&](const Contribute& given) {
                       Lobby changed = lobby_;
                       changed.contribute(peer.key, given.value);
                       if (!has_begun() && !is_spent() && changed != lobby_) change_lobby(changed);
                       return Verdict();
                     },
                     [&](const Leave&) {
                       see_off(peer, has_begun());
                       peer.hang_up();
                       return Verdict();
                     },
                     [](const auto&) { return Verdict(Refusal::not_understood); },
                 },
                 message);
  if (refusal) peer.send(*refusal);
}

Room::Verdict Room::chat(Peer& peer, const Say& say) {
  if (say.text.empty()) return Refusal::not_understood;
  if (!peer.may_chat()) return Refusal::too_fast;
  const ColourList colours = clockwise(lobby_.colours_of(peer.key));
  tell_all(server_line(ChatLine{
      peer.name, colours.empty() ? std::nullopt : std::optional(colours.front()), say.text}));
  return std::nullopt;
}

void Room::announce_rematch() {
  has_rematch_ = true;
  tell_attendance();
}

bool Room::is_there(const std::string& key) const {
  return std::ranges::count(guests_, key, &Peer::key) > 0;
}

// On a server, a lobby whose owner has gone for good falls to its first player.
bool Room::is_owner(const Peer& peer) const {
  if (header_.host || is_there(lobby_.owner) || !lobby_.colours_of(lobby_.owner).empty())
    return peer.key == lobby_.owner;
  const auto* first = std::ranges::find_if(lobby_.holders.values,
                                           [&](const std::string& key) { return is_there(key); });
  return first != lobby_.holders.values.end() && *first == peer.key;
}

void Room::tell_attendance() {
  Attendance attendance{.seats = has_begun() ? game().setup().seats : lobby_.seats,
                        .starts_when_full = lobby_.starts_when_full,
                        .has_begun = has_begun(),
                        .has_rematch = has_rematch_};
  for (const Colour colour : all_colours) {
    const std::string& holder = lobby_.holders[colour];
    if (!holder.empty() && !is_there(holder)) attendance.away.insert(colour);
  }
  for (const Peer* guest : guests_) {
    if (lobby_.colours_of(guest->key).empty()) attendance.watchers.push_back(guest->name);
  }
  for (Peer* guest : guests_) {
    attendance.own = lobby_.colours_of(guest->key);
    attendance.is_owner = is_owner(*guest);
    guest->send(attendance);
  }
}

void Room::tell_all(std::string_view lines) {
  for (Peer* guest : guests_) guest->send_lines(lines);
}

// The wait runs only while someone is there who waits, so an empty table stands still.
void Room::time_absences() {
  const auto now = Clock::now();
  std::optional<Colour> first;
  for (const Colour colour : all_colours) {
    const std::string& holder = lobby_.holders[colour];
    const bool is_missed = !guests_.empty() && !holder.empty() && !is_over() &&
                           (!is_there(holder) || lobby_.contributions[colour].empty()) &&
                           (!has_begun() || game().seat(colour).is_human());
    auto& since = missed_since_[colour];
    since = is_missed ? std::optional(since.value_or(now)) : std::nullopt;
    if (since && (!first || since < missed_since_[*first])) first = colour;
  }
  if (guests_.empty()) {
    timer_.set(now + house_.limits.idle, [this] { rest(); });
  } else if (first) {
    timer_.set(*missed_since_[*first] + std::chrono::seconds(header_.plan.terms.wait),
               [this, colour = *first] { give_up_on(colour); });
  } else {
    timer_.cancel();
  }
}

void Room::rest() {
  // Its journal is all that will be left.
  if (catch_up_journal()) {
    // A copy, since it ends the room.
    const Task on_idle = on_idle_;
    on_idle();
  } else {
    time_absences();
  }
}

void Room::give_up_on(Colour colour) {
  if (!has_begun()) {
    log(fmt::format("{} is open again", to_string(colour)));
    release({colour});
  } else if (!is_over()) {
    log(fmt::format("a bot plays for {}", to_string(colour)));
    change_seat(colour, usual_bot());
  }
  time_absences();
}

void Room::keep(const std::string& line) {
  const bool had_trouble = journal_.trouble().has_value();
  journal_.append(line);
  journal_bytes_ += line.size() + 1;
  if (journal_.trouble().has_value() != had_trouble)
    log(had_trouble ? "being saved again" : "not being saved: " + *journal_.trouble());
}

void Room::log(const std::string& text) const {
  house_.log(fmt::format("table {}: {}", header_.id, text));
}

}  // namespace ludo
