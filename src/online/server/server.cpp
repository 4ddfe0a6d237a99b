#include "online/server/server.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "online/secrets.hpp"
#include "online/table_code.hpp"

namespace ludo {
namespace {

/// Whether this is the table that `open` asks for, and the opener has a seat at it.
bool was_opened_by(const ServerTable& table, const Open& open) {
  const TablePlan& plan = table.header().plan;
  return !table.lobby().colours_of(hash_of(open.token)).empty() &&
         plan.setup.variant == open.plan.setup.variant && plan.options == open.plan.options;
}

/// The same game from the usual start, with the people's seats open.
TableHeader rematch_header(const ServerTable& table) {
  TableHeader header = table.header();
  header.previous = header.id;
  TablePlan& plan = header.plan;
  plan.setup = setup_from_lobby(header, table.lobby());
  plan.setup.position.reset();
  std::ranges::replace_if(plan.setup.seats.values, &Seat::is_human, Seat{Seat::Kind::remote});
  plan.starts_when_full = true;
  return header;
}

}  // namespace

Server::Server(ServerContext context, std::string folder, Kind kind)
    : context_(std::move(context)),
      kind_(kind),
      rate_limiter_(context_.limits),
      dismissal_lines_(context_.limits.dismissal_lines),
      tables_(context_, std::move(folder)) {}

Result<std::uint16_t> Server::listen(const Address& address) {
  return Acceptor::open(context_.loop, address, context_.key.identity(),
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
    if (!wanted->table.empty()) {
      join_by_id(peer, *wanted);
    } else {
      after_guess_delay(peer, [this, &peer, asked = *wanted] { join_by_code(peer, asked); });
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

ServerTable* Server::load(Peer& peer, const std::string& id) {
  if (!tables_.is_loaded(id) && !tables_.make_room()) {
    peer.dismiss({Goodbye::Reason::busy});
    return nullptr;
  }
  const auto table = tables_.table(id);
  if (!table) admit_to(peer, table, {});
  return table.value_or(nullptr);
}

void Server::join_by_code(Peer& peer, const Join& join) {
  const std::string id = tables_.id_for(join.code);
  if (id.empty()) {
    reject_guess(peer, Goodbye::Reason::wrong_code);
  } else if (ServerTable* table = load(peer, id)) {
    admit_to(peer, table, join);
  }
}

void Server::join_by_id(Peer& peer, const Join& join) {
  const std::string id = join.rematch ? tables_.last_rematch_of(join.table) : join.table;
  if (!tables_.has(id, join.code)) {
    peer.dismiss({Goodbye::Reason::table_gone});
    return;
  }
  ServerTable* table = load(peer, id);
  if (table == nullptr) return;
  const std::string token_hash = hash_of(join.token);
  const Lobby& lobby = table->lobby();
  if (join.rematch && table->is_over() &&
      (lobby.owner == token_hash || !lobby.colours_of(token_hash).empty())) {
    open_rematch(peer, join, *table);
  } else {
    admit_to(peer, table, join);
  }
}

void Server::open_rematch(Peer& peer, const Join& join, const ServerTable& table) {
  // Copies, since making room may unload the table.
  const TableHeader header = rematch_header(table);
  const std::string owner = header.host ? table.lobby().owner : hash_of(join.token);
  const std::string holder = tables_.id_for(join.code);
  if (!holder.empty() && !tables_.is_over(holder)) {
    peer.dismiss({Goodbye::Reason::code_taken});
  } else if (may_open(peer)) {
    admit_to(peer, tables_.open(header, owner), join);
  }
}

void Server::open(Peer& peer, const Open& open) {
  if (kind_ != Kind::open_to_all) {
    peer.dismiss({Goodbye::Reason::no_tables});
    return;
  }
  if (!code_fits_key(open.plan.code, fingerprint())) {
    peer.dismiss({Goodbye::Reason::malformed, code_looks_made_up().message});
    return;
  }
  const Join as_opener{.code = {},
                       .token = open.token,
                       .names = {open.name},
                       .watches = true,
                       .wants_turns = open.wants_turns};
  const std::string holder = open.plan.code.empty() ? "" : tables_.id_for(open.plan.code);
  if (holder.empty() || tables_.is_over(holder)) {
    if (may_open(peer))
      admit_to(peer, tables_.open({.plan = open.plan}, hash_of(open.token)), as_opener);
    return;
  }
  // A code that the client chose is a guess as well, which the rate of openings holds down.
  if (!rate_limiter_.may_open_table(peer.origin(), Clock::now())) {
    peer.dismiss({Goodbye::Reason::server_full});
  } else if (ServerTable* table = load(peer, holder)) {
    if (was_opened_by(*table, open)) {
      admit_to(peer, table, as_opener);
    } else {
      reject_guess(peer, Goodbye::Reason::code_taken);
    }
  }
}

bool Server::may_open(Peer& peer) {
  if (rate_limiter_.may_open_table(peer.origin(), Clock::now()) && tables_.make_room()) return true;
  peer.dismiss({Goodbye::Reason::server_full});
  return false;
}

void Server::admit_to(Peer& peer, const Result<ServerTable*>& table, const Join& join) const {
  if (!table) context_.log(table.error().message);
  if (const auto reason = table ? (*table)->admit(peer, join) : Goodbye::Reason::damaged)
    peer.dismiss({*reason});
}

Result<> Server::close(Goodbye::Reason reason, Task then) {
  acceptor_.reset();
  Result<> saved = tables_.close();
  for (Peer& peer : peers_) peer.dismiss({reason});
  if (peers_.empty()) {
    context_.loop.post(std::move(then));
  } else {
    when_closed_ = std::move(then);
  }
  return saved;
}

}  // namespace ludo
