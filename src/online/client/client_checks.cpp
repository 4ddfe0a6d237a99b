// How a client takes what the server says, which is never on trust.
#include <filesystem>

#include "base/overloaded.hpp"
#include "base/translate.hpp"
#include "game/seats.hpp"
#include "online/client/client.hpp"
#include "online/secrets.hpp"
#include "rules/standing.hpp"

namespace ludo {
namespace {

Failed foul(const std::string& cause) {
  return failure(tr("the server broke the rules: {cause}", "cause"_a = cause));
}

Failed out_of_order() {
  return foul(tr("a message came out of order"));
}

Failed unfair(const std::string& cause) {
  return failure(tr("the server's dice can't be trusted: {cause}", "cause"_a = cause));
}

bool asks_for(const Action& action, const Event& event) {
  if (const auto* moved = std::get_if<Moved>(&event))
    return action == Action(PickMove{moved->from});
  if (std::holds_alternative<Rolled>(event)) return std::holds_alternative<RollDie>(action);
  if (std::holds_alternative<Undone>(event)) return std::holds_alternative<Undo>(action);
  if (std::holds_alternative<Hinted>(event)) return std::holds_alternative<TakeHint>(action);
  return std::holds_alternative<SeatChanged>(event) && std::holds_alternative<UseSeats>(action);
}

}  // namespace

Result<> Client::take(const FromServer& message) {
  const bool is_known = !std::holds_alternative<Unknown>(message);
  if (step_ == Step::reveal && is_known && !std::holds_alternative<Reveal>(message))
    return unfair(tr("it did not reveal its secret"));
  return std::visit(Overloaded{
                        [&](const Welcome& welcome) { return take_welcome(welcome); },
                        [&](const Attendance& attendance) { return take_attendance(attendance); },
                        [&](const Started& started) { return take_start(started); },
                        [&](const Event& event) {
                          return step_ == Step::past ? take_past(event) : take_event(event);
                        },
                        [&](const Reveal& reveal) { return take_reveal(reveal); },
                        [&](const auto& other) {
                          using Kind = std::remove_cvref_t<decltype(other)>;
                          if constexpr (std::is_same_v<Kind, Ping>) uplink_.send(Pong{});
                          if constexpr (std::is_same_v<Kind, ChatLine>) take_chat(other);
                          if constexpr (std::is_same_v<Kind, Refusal>) {
                            if (hearer_) hearer_(other);
                          }
                          return Result<>();
                        },
                    },
                    message);
}

Result<> Client::take_welcome(const Welcome& welcome) {
  if (step_ != Step::welcome) return out_of_order();
  if (welcome.table != ticket_.table) {
    if (company_.edition > 0 || arrival_.resumes)
      return failure(tr("that table is no longer there"));
    // It is made only now that the server is bound, and never used for another table.
    const Ticket fresh{ticket_.invitation, ticket_.token, welcome.table, welcome.commitment,
                       fresh_secret()};
    ticket_ = belongings_.tickets.for_table(welcome.table, ticket_.token).value_or(fresh);
    ticket_.invitation = fresh.invitation;
  }
  if (welcome.commitment != ticket_.commitment) return unfair(tr("it has changed its promise"));
  if (company_.edition > 0 && (welcome.setup != company_.setup || welcome.terms != company_.terms))
    return foul(tr("the rules have changed"));
  ticket_.invitation.code = company_.code = welcome.code;
  keep_ticket();
  ticket_lock_.reset();
  if (auto lock = belongings_.tickets.hold(ticket_)) ticket_lock_.emplace(std::move(*lock));
  arrival_.plan.reset();
  arrival_.rematch.reset();
  company_.setup = welcome.setup;
  company_.terms = welcome.terms;
  company_.commitment = welcome.commitment;
  step_ = Step::attendance;
  return {};
}

Result<> Client::take_attendance(const Attendance& attendance) {
  if (step_ == Step::welcome || step_ == Step::past) return out_of_order();
  const Attendance& before = company_.attendance;
  if (company_.edition > 0 && attendance.has_begun && step_ != Step::attendance &&
      step_ != Step::start && (attendance.own != before.own || attendance.seats != before.seats)) {
    return foul(tr("the seats have changed"));
  }
  if (step_ == Step::attendance) {
    step_ = Step::start;
    if (!attendance.has_begun && !attendance.own.empty())
      uplink_.send(Contribute{ticket_.contribution});
  }
  if (!attendance.has_begun && company_.edition > 0)
    return failure(tr("the server has lost the game; join again to start it afresh"));
  company_.attendance = attendance;
  // With a game under way, we are back only once we have caught up with it.
  if (!attendance.has_begun) {
    company_.line = Company::Line::up;
    uplink_.note_success();
  }
  if (company_.line == Company::Line::up) tell();
  return {};
}

Result<> Client::take_start(const Started& started) {
  const Attendance& attendance = company_.attendance;
  if (step_ != Step::start || !attendance.has_begun || started.events < 0) return out_of_order();
  Setup setup = company_.setup;
  setup.seats = started.seats;
  setup.seed = started.seed;
  if (const auto fit = check_seats(setup); !fit) return foul(fit.error().message);
  if (started.seats != attendance.seats) return foul(tr("the seats have changed"));
  for (const Colour colour : clockwise(attendance.own)) {
    if (started.contributions[colour] != ticket_.contribution && !ticket_.is_hosts())
      return unfair(tr("it has left out our contribution"));
  }
  // One more would be the server's own, made when it had seen all the others.
  for (const Colour colour : all_colours) {
    if (started.seats[colour].is_human() == started.contributions[colour].empty())
      return unfair(tr("the contributions are not one from each person"));
  }
  if (company_.edition > 0 && started.contributions != contributions_)
    return unfair(tr("it has changed the contributions"));
  contributions_ = started.contributions;
  incoming_ =
      std::make_unique<GameCopy>(SaveHeader{ticket_.table, started.time, setup}, company_.terms);
  events_to_come_ = started.events;
  step_ = Step::past;
  return events_to_come_ == 0 ? catch_up() : Result<>();
}

Result<> Client::take_past(const Event& event) {
  if (const auto added = incoming_->add(event); !added) return foul(added.error().message);
  return --events_to_come_ == 0 ? catch_up() : Result<>();
}

Result<> Client::catch_up() {
  constexpr std::size_t most_replaced = 5;
  if (copy_ && copy_->leads_to(*incoming_)) {
    for (const Event& event : incoming_->events().subspan(copy_->events().size())) {
      std::ignore = copy_->add(event);
      if (listener_) listener_(event);
    }
    incoming_.reset();
  } else {
    // After a power cut a server may lack its last second. What we had stays in its own file.
    if (replaced_.size() == most_replaced) return foul(tr("it keeps changing what was played"));
    if (copy_) replaced_.emplace_back(std::move(*copy_)).stop_keeping();
    copy_ = std::move(incoming_);
    copy_->keep(belongings_.library, belongings_.save.empty() ? ticket_.save : belongings_.save);
    std::error_code ignored;
    if (journal() != nullptr) ticket_.save = std::filesystem::absolute(journal()->path(), ignored);
    keep_ticket();
    ++company_.edition;
  }
  step_ = game().phase() == Phase::over ? Step::reveal : Step::play;
  company_.line = Company::Line::up;
  uplink_.note_success();
  tell();
  return {};
}

Result<> Client::take_event(const Event& event) {
  if (step_ != Step::play) return out_of_order();
  if (is_ours_to_ask_for(event) && !game().check(event) && !answers_us(event))
    return foul(tr("it played in our name"));
  if (const auto added = copy_->add(event); !added) return foul(added.error().message);
  if (game().phase() == Phase::over) step_ = Step::reveal;
  if (listener_) listener_(event);
  return {};
}

bool Client::is_ours_to_ask_for(const Event& event) const {
  if (const auto* change = std::get_if<SeatChanged>(&event)) return company_.plays(change->colour);
  if (const auto* hinted = std::get_if<Hinted>(&event)) return company_.plays(hinted->colour);
  if (std::holds_alternative<Undone>(event)) return !check_undo(company_, game());
  return game().need() != Need::nothing && company_.plays(*game().actor());
}

bool Client::answers_us(const Event& event) {
  const auto found = std::ranges::find_if(asked_, [&](const Action& action) {
    return std::holds_alternative<Redo>(action) ? game().redo() == event : asks_for(action, event);
  });
  if (found == asked_.end()) return false;
  asked_.erase(asked_.begin(), found + 1);
  return true;
}

Result<> Client::take_reveal(const Reveal& reveal) {
  if (step_ != Step::reveal) return out_of_order();
  const DiceProof proof{ticket_.commitment, contributions_, reveal.secret};
  const auto rolls = check_dice(proof, game().setup(), copy_->events());
  if (!rolls) return unfair(rolls.error().message);
  for (const GameCopy& old : replaced_) {
    if (const auto checked = check_dice(proof, old.game().setup(), old.events()); !checked)
      return unfair(checked.error().message);
  }
  step_ = Step::nothing;
  company_.rolls_checked = *rolls;
  ticket_.is_done = true;
  keep_ticket();
  tell();
  return {};
}

void Client::take_chat(const ChatLine& line) {
  constexpr std::size_t most_lines = 100;
  if (company_.chat.size() == most_lines) company_.chat.erase(company_.chat.begin());
  company_.chat.push_back(line);
  ++company_.lines_said;
  if (company_.line == Company::Line::up) tell();
}

}  // namespace ludo
