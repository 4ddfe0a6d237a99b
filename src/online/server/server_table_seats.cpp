// Who plays a seat while its holder is away or idle, and how a seat changes hands.
#include <algorithm>

#include <fmt/format.h>

#include "base/text/text.hpp"
#include "online/server/server_table.hpp"

namespace ludo {
namespace {

/// After this many turns in a row have run out, the bot keeps the seat.
constexpr int time_outs_until_idle = 2;

}  // namespace

void ServerTable::settle() {
  // Coming and going without end would fill any journal.
  if (has_begun() && !is_over() && !is_journal_full(2)) return_seats();
  send_presence();
  time_absences();
  if (has_begun()) go_on();
}

void ServerTable::return_seats() {
  for (const Colour colour : all_colours) {
    if (is_awake(colour) && !lobby_.handed_over.contains(colour) && stand_in_ != colour)
      change_seat(colour, lobby_.seats[colour]);
  }
}

bool ServerTable::is_awake(Colour colour) const {
  return peer_with(lobby_.holders[colour]) != nullptr && time_outs_[colour] < time_outs_until_idle;
}

// Bots play on for a watcher only if no person means to play, so nobody's game ends without them.
bool ServerTable::is_attended() const {
  const auto means_to_play = [&](Colour colour) {
    return !lobby_.holders[colour].empty() && !lobby_.handed_over.contains(colour);
  };
  return std::ranges::any_of(all_colours, [&](Colour colour) { return is_awake(colour); }) ||
         (!peers_.empty() && std::ranges::none_of(all_colours, means_to_play));
}

// The time of someone who is away is kept by the table's wait instead.
bool ServerTable::is_anyone_waiting() const {
  const Colour actor = *game().actor();
  const auto waits = [&](Colour colour) {
    return lobby_.holders[colour] != lobby_.holders[actor] && is_awake(colour);
  };
  return is_awake(actor) && std::ranges::any_of(all_colours, waits) && is_anyone_active();
}

bool ServerTable::is_anyone_active() const {
  return std::ranges::any_of(
      all_colours, [&](Colour colour) { return is_awake(colour) && time_outs_[colour] == 0; });
}

void ServerTable::time_absences() {
  const auto now = Clock::now();
  const bool is_timed = has_begun() ? !is_over() && is_attended() : !peers_.empty();
  std::optional<Colour> first;
  for (const Colour colour : all_colours) {
    const std::string& holder = lobby_.holders[colour];
    const bool is_away = peer_with(holder) == nullptr;
    const bool is_absent = is_timed && !holder.empty() &&
                           (has_begun() ? is_away && game().seat(colour).is_human()
                                        : is_away || lobby_.commitments[colour].empty());
    auto& since = absent_since_[colour];
    // Absences add up, or a call now and then would hold the table for ever.
    if (since && !is_absent && has_begun()) earlier_absence_[colour] = now - *since;
    since =
        is_absent ? std::optional(since.value_or(now - earlier_absence_[colour])) : std::nullopt;
    if (since && (!first || since < absent_since_[*first])) first = colour;
  }
  if (peers_.empty()) {
    // An unsaved table stays in memory. on_idle_ is copied, since it destroys the table.
    absence_timer_.set(now + (is_over() ? context_.limits.idle / 5 : context_.limits.idle),
                       [this, on_idle = on_idle_] { flush() ? time_absences() : on_idle(); });
  } else if (first) {
    absence_timer_.set(*absent_since_[*first] + std::chrono::seconds(header_.plan.options.wait),
                       [this, colour = *first] { on_absence(colour); });
  } else {
    absence_timer_.cancel();
  }
}

void ServerTable::on_absence(Colour colour) {
  if (has_begun()) {
    log(fmt::format("a bot plays for {}", to_string(colour)));
    change_seat(colour, usual_bot());
    settle();
    return;
  }
  log(fmt::format("{} is open again", to_string(colour)));
  if (Peer* mute = peer_with(lobby_.holders[colour]))
    mute->watchers.push_back({++watchers_so_far_, lobby_.seats[colour].name});
  release({colour});
}

void ServerTable::on_time_out() {
  const Colour colour = *game().actor();
  log(fmt::format("{} is out of time", to_string(colour)));
  ++time_outs_[colour];
  stand_in_ = colour;
  // First, so that the player's client knows why a bot takes its seat.
  send_presence();
  change_seat(colour, usual_bot());
  settle();
}

void ServerTable::note_activity(const Peer& peer) {
  bool was_out_of_time = false;
  for (const Colour colour : clockwise(lobby_.colours_of(peer.token_hash)))
    was_out_of_time = std::exchange(time_outs_[colour], 0) > 0 || was_out_of_time;
  if (was_out_of_time) settle();
}

ColourSet ServerTable::vacant_seats() const {
  ColourSet vacant;
  for (const Colour colour : clockwise(is_over() ? ColourSet() : taken(lobby_.seats))) {
    if (!is_awake(colour) || time_outs_[colour] > 0 || lobby_.handed_over.contains(colour))
      vacant.insert(colour);
  }
  return vacant;
}

ServerTable::Verdict ServerTable::give_seat(const GiveSeat& give) {
  if (is_over()) return Refusal::game_over;
  if (!vacant_seats().contains(give.colour)) return Refusal::seat_taken;
  if (is_journal_full()) return Refusal::too_many_changes;
  const auto taker = std::ranges::find_if(peers_, [&](const Peer* attached) {
    return std::ranges::count(attached->watchers, give.watcher, &Watcher::id) > 0;
  });
  if (taker == peers_.end()) return Refusal::no_such_watcher;
  Peer& peer = **taker;
  const auto watcher = std::ranges::find(peer.watchers, give.watcher, &Watcher::id);
  Lobby changed = lobby_;
  changed.give(give.colour, peer.token_hash, watcher->name);
  log(fmt::format("{} is given to {}", to_string(give.colour), in_quotes(watcher->name)));
  peer.watchers.erase(watcher);
  if (Peer* former = peer_with(lobby_.holders[give.colour]))
    former->watchers.push_back({++watchers_so_far_, lobby_.seats[give.colour].name});
  if (!has_begun()) {
    change_lobby(changed);
    ask_for_commitment(peer);
    return std::nullopt;
  }
  // A chain that came after those links could have been chosen to suit them.
  collector_->use_up_links();
  record(NewHolder{give.colour});
  store_lobby(changed);
  time_outs_[give.colour] = 0;
  absent_since_[give.colour].reset();
  earlier_absence_[give.colour] = {};
  if (stand_in_ == give.colour) stand_in_.reset();
  if (game().actor() == give.colour) turn_timer_.reset();
  send_presence();
  collector_->on_arrival(peer.token_hash);
  // A holder with the last one's name causes no event, and so has not been told of any turn.
  if (change_seat(give.colour, lobby_.seats[give.colour])) send_turn(peer);
  settle();
  return std::nullopt;
}

ServerTable::Verdict ServerTable::hand_over(Peer& peer, const SetSeat& set) {
  if (is_over()) return Refusal::game_over;
  if (lobby_.holders[set.colour] != peer.token_hash) return Refusal::not_their_seat;
  if (stand_in_ == set.colour) return Refusal::too_fast;
  if (is_journal_full()) return Refusal::too_many_changes;
  const Seat& seat = set.seat.is_human() ? lobby_.seats[set.colour] : set.seat;
  if (const Verdict refusal = change_seat(set.colour, seat)) return refusal;
  Lobby changed = lobby_;
  if (seat.is_human()) {
    changed.handed_over.erase(set.colour);
  } else {
    changed.handed_over.insert(set.colour);
  }
  store_lobby(changed);
  settle();
  return std::nullopt;
}

// A change of seat drops the step that was on its way, so settle() must follow.
ServerTable::Verdict ServerTable::change_seat(Colour colour, const Seat& seat) {
  if (seat == game().seat(colour)) return Refusal::seat_unchanged;
  Seats seats = game().seats();
  seats[colour] = seat;
  return game_table_->submit(colour, UseSeats{seats});
}

}  // namespace ludo
