#include "online/server/server.hpp"

#include <fmt/format.h>

#include "online/secrets.hpp"

namespace ludo {

Server::Server(House house, std::string folder, Kind kind)
    : house_(std::move(house)),
      kind_(kind),
      doorman_(house_.limits),
      complaints_(house_.limits.complaints),
      tables_(house_, std::move(folder)) {}

Server::~Server() = default;

Result<std::uint16_t> Server::listen(const Address& address) {
  return Acceptor::open(house_.loop, address,
                        [this](Connection connection) { take(std::move(connection)); })
      .map([&](Acceptor&& acceptor) { return acceptor_.emplace(std::move(acceptor)).port(); });
}

Result<Connection> Server::connect() {
  return Connection::pair(house_.loop).map([&](std::pair<Connection, Connection>&& ends) {
    take(std::move(ends.first));
    return std::move(ends.second);
  });
}

// Anyone can be sent away as often as they like, and must not fill the disk by it.
void Server::complain(const std::string& line) {
  if (!complaints_.take(Clock::now())) {
    ++complaints_left_out_;
    return;
  }
  if (const int count = std::exchange(complaints_left_out_, 0); count > 0)
    house_.log(fmt::format("{} more were sent away", count));
  house_.log(line);
}

void Server::take(Connection connection) {
  using enum Doorman::Verdict;
  const auto verdict =
      connection.peer().empty() ? welcome : doorman_.note_call(connection.origin(), Clock::now());
  if (verdict == overrun) return;
  const auto peer = peers_.emplace(peers_.end(), house_.loop, std::move(connection), house_.limits,
                                   complaint_log_);
  peer->start(
      {.on_message = [this, peer](const FromClient& message) { on_message(*peer, message); },
       .on_dismissed =
           [peer] {
             if (peer->room != nullptr) peer->room->part(*peer);
           },
       .on_gone = [this, peer] { on_gone(peer); }});
  if (verdict == busy) peer->dismiss({Goodbye::Reason::busy});
}

void Server::on_gone(std::list<Peer>::iterator peer) {
  if (peer->room != nullptr) peer->room->part(*peer);
  if (!peer->is_local()) doorman_.note_gone(peer->origin());
  peers_.erase(peer);
  if (peers_.empty() && when_closed_) house_.loop.post(std::exchange(when_closed_, {}));
}

void Server::on_message(Peer& peer, const FromClient& message) {
  if (peer.room != nullptr) {
    peer.room->hear(peer, message);
  } else if (peer.is_held()) {
    peer.send(Refusal::not_begun);
  } else if (const auto* wanted = std::get_if<Join>(&message)) {
    // Only someone who has been let in knows a table's id, so this is no guess.
    if (tables_.has(wanted->table, wanted->code)) {
      join(peer, *wanted, wanted->table);
    } else {
      in_turn(peer,
              [this, &peer, asked = *wanted] { join(peer, asked, tables_.id_for(asked.code)); });
    }
  } else if (const auto* opening = std::get_if<Open>(&message)) {
    in_turn(peer, [this, &peer, asked = *opening] { open(peer, asked); });
  } else {
    peer.dismiss({Goodbye::Reason::malformed, "the first message must be join or open"});
  }
}

void Server::in_turn(Peer& peer, const Task& task) {
  const auto turn = doorman_.next_guess(peer.origin());
  if (turn <= Clock::now()) {
    task();
  } else if (peer.age() > house_.limits.silence) {
    peer.dismiss({Goodbye::Reason::busy});
  } else {
    peer.hold(turn, [this, &peer, task] { in_turn(peer, task); });
  }
}

void Server::turn_away(Peer& peer, Goodbye::Reason reason) {
  doorman_.note_wrong_guess(peer.origin(), Clock::now());
  peer.dismiss({reason});
}

void Server::join(Peer& peer, const Join& join, const std::string& id) {
  const std::string latest = tables_.id_for(join.code);
  if (id.empty()) {
    turn_away(peer, Goodbye::Reason::wrong_code);
    return;
  }
  const bool moves_on = join.rematch && !latest.empty();
  const auto room = tables_.room(moves_on ? latest : id);
  const std::string key = hash_of(join.token);
  const bool asks_first =
      moves_on && room && (*room)->is_over() &&
      ((*room)->lobby().owner == key || !(*room)->lobby().colours_of(key).empty());
  if (!asks_first) {
    lead(peer, room, join);
  } else if (may_open(peer)) {
    lead(peer, tables_.open_rematch(**room, key), join);
  } else {
    peer.dismiss({Goodbye::Reason::server_full});
  }
}

void Server::open(Peer& peer, const Open& open) {
  if (kind_ != Kind::open_to_all) {
    peer.dismiss({Goodbye::Reason::no_tables});
    return;
  }
  // A code of one's own choice is a guess as well, which this rate holds down.
  if (!may_open(peer)) {
    peer.dismiss({Goodbye::Reason::server_full});
    return;
  }
  const Join as_opener{.code = {},
                       .token = open.token,
                       .names = {open.name},
                       .watches = true,
                       .wants_turns = open.wants_turns};
  const std::string holder = open.plan.code.empty() ? "" : tables_.id_for(open.plan.code);
  if (holder.empty() || tables_.is_over(holder)) {
    lead(peer, tables_.open(open.plan, hash_of(open.token)), as_opener);
  } else if (Room* room = opened_before(holder, open)) {
    lead(peer, room, as_opener);
  } else {
    turn_away(peer, Goodbye::Reason::code_taken);
  }
}

Room* Server::opened_before(const std::string& id, const Open& open) {
  Room* room = tables_.room(id).value_or(nullptr);
  if (room == nullptr || room->lobby().colours_of(hash_of(open.token)).empty()) return nullptr;
  const TablePlan& plan = room->header().plan;
  return plan.setup.variant == open.plan.setup.variant && plan.terms == open.plan.terms ? room
                                                                                        : nullptr;
}

bool Server::may_open(const Peer& peer) {
  // A host's tables are cleared away when the next is hosted.
  return doorman_.may_open_table(peer.origin(), Clock::now()) &&
         (kind_ == Kind::hosted || tables_.make_room());
}

void Server::lead(Peer& peer, const Result<Room*>& room, const Join& join) const {
  if (!room) house_.log(room.error().message);
  if (const auto reason = room ? (*room)->admit(peer, join) : Goodbye::Reason::damaged)
    peer.dismiss({*reason});
}

void Server::close(Goodbye::Reason reason, Task then) {
  acceptor_.reset();
  tables_.close();
  for (Peer& peer : peers_) peer.dismiss({reason});
  if (peers_.empty()) {
    house_.loop.post(std::move(then));
  } else {
    when_closed_ = std::move(then);
  }
}

}  // namespace ludo
