// A client's connection, and what it asks for.
#include "online/client/client.hpp"

#include "base/translate.hpp"
#include "game/seats.hpp"
#include "rules/standing.hpp"

namespace ludo {

Client::Client(EventLoop& loop, Arrival arrival, Belongings belongings)
    : arrival_(std::move(arrival)),
      belongings_(std::move(belongings)),
      ticket_(arrival_.ticket),
      company_{.addresses = arrival_.addresses,
               .code = ticket_.invitation.code,
               .is_hosted_here = ticket_.is_hosts()},
      uplink_(loop, arrival_.way,
              {[this] { say_hello(); },
               [this](const Result<FromServer>& message) { on_message(message); },
               [this](const std::string& cause) {
                 on_lost({tr("can't reach {address}: {cause}",
                             "address"_a = company_.addresses.front(), "cause"_a = cause),
                          Error::Kind::failure},
                         Company::Line::lost);
               }},
              belongings_.silence) {
  uplink_.call();
}

void Client::say_hello() {
  step_ = Step::welcome;
  asked_.clear();
  const Invitation& invitation = ticket_.invitation;
  if (arrival_.plan) {
    uplink_.send(Open{*arrival_.plan, ticket_.token, invitation.names.front()});
    return;
  }
  // Once the game has begun the token is enough, and we want no seat at any other table.
  uplink_.send(Join{.code = invitation.code,
                    .token = ticket_.token,
                    .names = invitation.names,
                    .colours = arrival_.rematch.value_or(company_.attendance.own),
                    .watches = invitation.watches || company_.edition > 0 || arrival_.resumes,
                    .table = ticket_.table,
                    .rematch = arrival_.rematch.has_value()});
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
  if (is_passing(goodbye.reason)) {
    on_lost(describe(goodbye),
            goodbye.reason == host_left ? Company::Line::host_left : Company::Line::lost);
  } else if (goodbye.reason == wrong_code &&
             (company_.line != Company::Line::calling || arrival_.resumes)) {
    end({tr("that table is no longer there"), Error::Kind::failure});
  } else {
    end(describe(goodbye));
  }
}

void Client::on_lost(const Error& cause, Company::Line line) {
  const bool is_first_call = company_.line == Company::Line::calling;
  if (is_first_call && Clock::now() - began_ >= belongings_.first_call) {
    end(cause);
    return;
  }
  uplink_.call_again();
  if (is_first_call || company_.line == line || company_.line == Company::Line::host_left) return;
  company_.line = line;
  tell();
}

void Client::end(Error fault) {
  uplink_.hang_up();
  company_.line = Company::Line::ended;
  // With the game over and checked, nothing is lost.
  if (!company_.rolls_checked) company_.fault = std::move(fault);
  tell();
}

void Client::tell() {
  // A copy, since it may hand us to another hearer.
  if (const auto hearer = hearer_) hearer(company_);
}

void Client::keep_ticket() {
  const auto kept = belongings_.tickets.keep(ticket_);
  ticket_trouble_ = kept ? std::nullopt : std::optional(kept.error().message);
}

std::optional<std::string> Client::save_trouble() const {
  const auto trouble = copy_ ? copy_->save_trouble() : std::nullopt;
  return trouble ? trouble : ticket_trouble_;
}

std::optional<Refusal> Client::wish(const Wish& wish) {
  if (company_.line != Company::Line::up) return Refusal::no_connection;
  uplink_.send(wish);
  return std::nullopt;
}

std::optional<Refusal> Client::submit(Colour seat, const Action& action) {
  if (company_.line != Company::Line::up) return Refusal::no_connection;
  if (std::holds_alternative<UseDice>(action)) return Refusal::wrong_dice;
  const auto* use = std::get_if<UseSeats>(&action);
  if (use == nullptr) {
    note_asked(action);
    uplink_.send(Act{seat, action});
    return std::nullopt;
  }
  const auto changes = seat_changes(game().seats(), use->seats);
  if (changes.empty()) return Refusal::seat_unchanged;
  for (const SeatChanged& change : changes) {
    if (!company_.plays(change.colour)) return Refusal::not_their_seat;
    if (change.seat.kind == Seat::Kind::bot && find_bot(change.seat.name) == nullptr)
      return Refusal::no_such_bot;
  }
  for (const SeatChanged& change : changes) {
    note_asked(action);
    uplink_.send(Wish(SetSeat{change.colour, change.seat}));
  }
  return std::nullopt;
}

void Client::note_asked(const Action& action) {
  constexpr std::size_t most_asked = 64;
  if (asked_.size() == most_asked) asked_.pop_front();
  asked_.push_back(action);
}

Arrival Client::to_rematch() const {
  return {.way = arrival_.way,
          .ticket = ticket_,
          .addresses = arrival_.addresses,
          .rematch = company_.attendance.own};
}

void Client::leave(Task then) {
  listener_ = {};
  hearer_ = {};
  uplink_.send(Leave{});
  uplink_.finish(std::move(then));
}

}  // namespace ludo
