#include "online/server/server.hpp"

#include <fmt/format.h>

#include "online/secrets.hpp"

namespace ludo {

Server::Server(ServerContext context, std::string folder, Kind kind)
    : context_(std::move(context)),
      kind_(kind),
      rate_limiter_(context_.limits),
      dismissal_lines_(context_.limits.complaints),
      tables_(context_, std::move(folder)) {}

Server::~Server() = default;

Result<std::uint16_t> Server::listen(const Address& address) {
  return Acceptor::open(context_.loop, address,
                        [this](Connection connection) { on_connection(std::move(connection)); })
      .map([&](Acceptor&& acceptor) { return acceptor_.emplace(std::move(acceptor)).port(); });
}

Result<Connection> Server::connect() {
  return Connection::pair(context_.loop).map([&](std::pair<Connection, Connection>&& ends) {
    on_connection(std::move(ends.first));
    return std::move(ends.second);
  });
}

// A client can be sent away as often as it likes, and must not fill the disk with log lines.
void Server::log_dismissal(const std::string& line) {
  if (!dismissal_lines_.take(Clock::now())) {
    ++dismissals_not_logged_;
    return;
  }
  if (const int count = std::exchange(dismissals_not_logged_, 0); count > 0)
    context_.log(fmt::format("{} more were sent away", count));
  context_.log(line);
}

void Server::on_connection(Connection connection) {
  using enum RateLimiter::Verdict;
  const auto verdict = connection.peer().empty()
                           ? welcome
                           : rate_limiter_.note_call(connection.origin(), Clock::now());
  if (verdict == overrun) return;
  const auto peer = peers_.emplace(peers_.end(), context_.loop, std::move(connection),
                                   context_.limits, dismissal_log_);
  peer->start(
      {.on_message = [this, peer](const FromClient& message) { on_message(*peer, message); },
       .on_dismissed =
           [peer] {
             if (peer->table != nullptr) peer->table->remove(*peer);
           },
       .on_gone = [this, peer] { on_gone(peer); }});
  if (verdict == busy) peer->dismiss({Goodbye::Reason::busy});
}

void Server::on_gone(std::list<Peer>::iterator peer) {
  if (peer->table != nullptr) peer->table->remove(*peer);
  if (!peer->is_local()) rate_limiter_.note_gone(peer->origin());
  peers_.erase(peer);
  if (peers_.empty() && when_closed_) context_.loop.post(std::exchange(when_closed_, {}));
}

void Server::on_message(Peer& peer, const FromClient& message) {
  if (peer.table != nullptr) {
    peer.table->on_message(peer, message);
  } else if (peer.is_held()) {
    peer.send(Refusal::not_begun);
  } else if (const auto* wanted = std::get_if<Join>(&message)) {
    // Only someone who has been let in knows a table's id, so this is no guess.
    if (tables_.has(wanted->table, wanted->code)) {
      join(peer, *wanted, wanted->table);
    } else {
      after_guess_delay(
          peer, [this, &peer, asked = *wanted] { join(peer, asked, tables_.id_for(asked.code)); });
    }
  } else if (const auto* opening = std::get_if<Open>(&message)) {
    after_guess_delay(peer, [this, &peer, asked = *opening] { open(peer, asked); });
  } else {
    peer.dismiss({Goodbye::Reason::malformed, "the first message must be join or open"});
  }
}

void Server::after_guess_delay(Peer& peer, const Task& task) {
  const auto allowed_at = rate_limiter_.next_guess(peer.origin());
  if (allowed_at <= Clock::now()) {
    task();
  } else if (peer.age() > context_.limits.silence) {
    peer.dismiss({Goodbye::Reason::busy});
  } else {
    peer.hold(allowed_at, [this, &peer, task] { after_guess_delay(peer, task); });
  }
}

void Server::reject_guess(Peer& peer, Goodbye::Reason reason) {
  rate_limiter_.note_wrong_guess(peer.origin(), Clock::now());
  peer.dismiss({reason});
}

void Server::join(Peer& peer, const Join& join, const std::string& id) {
  const std::string latest = tables_.id_for(join.code);
  if (id.empty()) {
    reject_guess(peer, Goodbye::Reason::wrong_code);
    return;
  }
  const bool moves_on = join.rematch && !latest.empty();
  const auto table = tables_.table(moves_on ? latest : id);
  const std::string key = hash_of(join.token);
  const bool asks_first =
      moves_on && table && (*table)->is_over() &&
      ((*table)->lobby().owner == key || !(*table)->lobby().colours_of(key).empty());
  if (!asks_first) {
    admit_to(peer, table, join);
  } else if (may_open(peer)) {
    admit_to(peer, tables_.open_rematch(**table, key), join);
  } else {
    peer.dismiss({Goodbye::Reason::server_full});
  }
}

void Server::open(Peer& peer, const Open& open) {
  if (kind_ != Kind::open_to_all) {
    peer.dismiss({Goodbye::Reason::no_tables});
    return;
  }
  // A code that the client chose is a guess as well, which the rate of openings holds down.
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
    admit_to(peer, tables_.open(open.plan, hash_of(open.token)), as_opener);
  } else if (ServerTable* table = opened_before(holder, open)) {
    admit_to(peer, table, as_opener);
  } else {
    reject_guess(peer, Goodbye::Reason::code_taken);
  }
}

ServerTable* Server::opened_before(const std::string& id, const Open& open) {
  ServerTable* table = tables_.table(id).value_or(nullptr);
  if (table == nullptr || table->lobby().colours_of(hash_of(open.token)).empty()) return nullptr;
  const TablePlan& plan = table->header().plan;
  return plan.setup.variant == open.plan.setup.variant && plan.options == open.plan.options
             ? table
             : nullptr;
}

bool Server::may_open(const Peer& peer) {
  // A host needs no capacity check: its tables are cleared away when the next table is hosted.
  return rate_limiter_.may_open_table(peer.origin(), Clock::now()) &&
         (kind_ == Kind::hosted || tables_.has_capacity());
}

void Server::admit_to(Peer& peer, const Result<ServerTable*>& table, const Join& join) const {
  if (!table) context_.log(table.error().message);
  if (const auto reason = table ? (*table)->admit(peer, join) : Goodbye::Reason::damaged)
    peer.dismiss({*reason});
}

void Server::close(Goodbye::Reason reason, Task then) {
  acceptor_.reset();
  tables_.close();
  for (Peer& peer : peers_) peer.dismiss({reason});
  if (peers_.empty()) {
    context_.loop.post(std::move(then));
  } else {
    when_closed_ = std::move(then);
  }
}

}  // namespace ludo
