// A client's connection, and what it asks for.
#include "online/client/client.hpp"

#include "base/text/translate.hpp"
#include "game/model/seat_bots.hpp"
#include "online/secrets.hpp"
#include "online/table_code.hpp"

namespace ludo {

Client::Client(EventLoop& loop, JoinPlan join_plan, ClientConfig config)
    : join_plan_(std::move(join_plan)),
      config_(std::move(config)),
      ticket_(join_plan_.ticket),
      online_{.addresses = join_plan_.addresses,
              .code = ticket_.invitation.code,
              .is_hosted_here = ticket_.is_hosts(),
              .wants_seat = !ticket_.invitation.watches},
      server_(loop, join_plan_.way,
              {[this](const std::string& key) { on_connected(key); },
               [this](const Result<FromServer>& message) { on_message(message); },
               [this](const ConnectFailure& failure) { on_failure(failure); }},
              config_.silence) {
  server_.connect();
}

void Client::on_connected(const std::string& key) {
  if (const auto trusted = key.empty() ? Result<>() : trust(key); !trusted) {
    end(trusted.error());
  } else {
    say_hello();
  }
}

// Nothing is sent before this check, and no call follows its failure, so an impostor has one try.
Result<> Client::trust(const std::string& key) {
  if (ticket_.token.empty()) {
    const auto known = config_.tickets.for_invitation(ticket_.invitation, key);
    if (!known && !code_fits_key(ticket_.invitation.code, key)) {
      if (join_plan_.plan) return failed_at("--code", code_looks_made_up());
      return bad_input(
          tr("wrong code, or not the host that made it: check each letter, and the address"));
    }
    ticket_ = known.value_or(Ticket{ticket_.invitation, fresh_secret()});
    if (std::string& name = ticket_.invitation.names.front(); name.empty())
      name = join_plan_.usual_name;
  }
  if (!ticket_.key.empty() && ticket_.key != key) {
    return failure(
        tr("the server at {address} has another key than this game's, and was told nothing",
           "address"_a = online_.addresses.front()));
  }
  ticket_.key = key;
  return {};
}

void Client::on_failure(const ConnectFailure& failure) {
  const std::string& answer = failure.unencrypted_answer;
  // A server that has let us in speaks TLS, so a later answer without it is a passing fault.
  if (answer.empty() || online_.link != OnlineStatus::Link::connecting) {
    on_lost({tr("can't reach {address}: {cause}", "address"_a = online_.addresses.front(),
                "cause"_a = failure.cause),
             Error::Kind::failure},
            OnlineStatus::Link::lost);
    return;
  }
  const auto message = read_from_server(answer.substr(0, answer.find('\n')));
  const auto* goodbye = message ? std::get_if<Goodbye>(&*message) : nullptr;
  end({goodbye != nullptr && goodbye->protocol == 1
           ? tr("the host's ludo is older, and speaks version 1 of the protocol; it needs an update")
           : tr("that is no ludo server: it does not speak TLS"),
       Error::Kind::failure});
}

void Client::say_hello() {
  step_ = Step::welcome;
  pending_actions_.clear();
  const Invitation& invitation = ticket_.invitation;
  if (join_plan_.plan) {
    server_.send(Open{*join_plan_.plan, ticket_.token, invitation.names.front()});
    return;
  }
  server_.send(Join{.code = invitation.code,
                    .token = ticket_.token,
                    .names = invitation.names,
                    .colours = join_plan_.rematch.value_or(online_.presence.own),
                    .watches = invitation.watches,
                    .table = ticket_.table,
                    .rematch = join_plan_.rematch.has_value()});
}

void Client::on_message(const Result<FromServer>& message) {
  if (const auto* goodbye = message ? std::get_if<Goodbye>(&*message) : nullptr) {
    on_goodbye(*goodbye);
  } else if (const auto* other = message ? std::get_if<OtherProtocol>(&*message) : nullptr) {
    on_goodbye({Goodbye::Reason::version, "", other->version});
  } else if (!message) {
    end({tr("that is no ludo server, or a broken one: {cause}",
            "cause"_a = message.error().message),
         Error::Kind::failure});
  } else if (const auto taken = take(*message); !taken) {
    end(taken.error());
  }
}

void Client::on_goodbye(const Goodbye& goodbye) {
  using enum Goodbye::Reason;
  if (is_temporary(goodbye.reason)) {
    on_lost(describe(goodbye),
            goodbye.reason == host_left ? OnlineStatus::Link::host_left : OnlineStatus::Link::lost);
  } else if (goodbye.reason == table_gone && online_.link == OnlineStatus::Link::connecting &&
             !join_plan_.resumes && !join_plan_.rematch) {
    // The code that was typed may now be another table's.
    ticket_.table.clear();
    server_.reconnect();
  } else {
    end(describe(goodbye));
  }
}

void Client::on_lost(const Error& cause, OnlineStatus::Link link) {
  constexpr std::chrono::seconds time_for_first_call(2);
  const bool is_first_call = online_.link == OnlineStatus::Link::connecting;
  if (is_first_call && Clock::now() - began_ >= time_for_first_call) {
    end(cause);
    return;
  }
  server_.reconnect();
  if (is_first_call || online_.link == link || online_.link == OnlineStatus::Link::host_left)
    return;
  online_.link = link;
  notify_status();
}

void Client::end(Error fault) {
  server_.hang_up();
  online_.link = OnlineStatus::Link::ended;
  // With the game over, nothing is lost.
  if (!online_.has_seen_end) online_.fault = std::move(fault);
  notify_status();
}

void Client::notify_status() {
  // Calls a copy, since the listener may replace itself.
  if (const auto news_listener = news_listener_) news_listener(online_);
}

void Client::store_ticket() {
  const auto stored = config_.tickets.store(ticket_);
  ticket_error_ = stored ? std::nullopt : std::optional(stored.error().message);
}

std::optional<std::string> Client::save_error() const {
  if (copy_ && copy_->save_error()) return copy_->save_error();
  if (ticket_error_) return ticket_error_;
  if (dice_ && dice_->write_error()) return dice_->write_error();
  if (online_.presence.save_error.empty()) return std::nullopt;
  return tr("the table's own journal can't be written ({cause})",
            "cause"_a = online_.presence.save_error);
}

std::optional<Refusal> Client::request(const LobbyRequest& request) {
  if (online_.link != OnlineStatus::Link::up) return Refusal::no_connection;
  server_.send(request);
  return std::nullopt;
}

std::optional<Refusal> Client::submit(Colour seat, const Action& action) {
  if (online_.link != OnlineStatus::Link::up) return Refusal::no_connection;
  if (std::holds_alternative<UseDice>(action)) return Refusal::wrong_dice;
  const auto* use = std::get_if<UseSeats>(&action);
  if (use == nullptr) {
    note_pending(action);
    server_.send(Act{seat, action});
    return std::nullopt;
  }
  const auto changes = seat_changes(game().seats(), use->seats);
  if (changes.empty()) return Refusal::seat_unchanged;
  for (const SeatChanged& change : changes) {
    if (!online_.plays(change.colour)) return Refusal::not_their_seat;
    if (change.seat.kind == Seat::Kind::bot && !is_stock_bot(change.seat))
      return Refusal::no_such_bot;
  }
  for (const SeatChanged& change : changes) {
    note_pending(action);
    server_.send(LobbyRequest(SetSeat{change.colour, change.seat}));
  }
  return std::nullopt;
}

void Client::note_pending(const Action& action) {
  constexpr std::size_t most_pending = 64;
  if (pending_actions_.size() == most_pending) pending_actions_.pop_front();
  pending_actions_.push_back(action);
}

JoinPlan Client::to_rematch() const {
  // Those who have a seat now get one, whatever they came for.
  Ticket ticket = ticket_;
  Invitation& invitation = ticket.invitation;
  invitation.watches = online_.presence.own.empty();
  if (!invitation.watches) {
    invitation = invitation_of_owner(invitation.address, invitation.code, online_.presence.seats,
                                     online_.presence.own);
  }
  return {.way = join_plan_.way,
          .ticket = ticket,
          .addresses = join_plan_.addresses,
          .rematch = online_.presence.own};
}

void Client::leave(Task then) {
  listener_ = {};
  news_listener_ = {};
  server_.send(Leave{});
  server_.finish(std::move(then));
}

}  // namespace ludo
