// How a client takes what the server says, which is never on trust.
#include <filesystem>

#include "base/overloaded.hpp"
#include "base/text/translate.hpp"
#include "game/model/seats.hpp"
#include "online/client/client.hpp"
#include "online/secrets.hpp"
#include "rules/standing.hpp"

namespace ludo {
namespace {

Failed protocol_violation(const std::string& cause) {
  return failure(tr("the server broke the rules: {cause}", "cause"_a = cause));
}

Failed out_of_order() {
  return protocol_violation(tr("a message came out of order"));
}

Failed unfair_dice(const std::string& cause) {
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
    return unfair_dice(tr("it did not reveal its secret"));
  return std::visit(Overloaded{
                        [&](const Welcome& welcome) { return take_welcome(welcome); },
                        [&](const Presence& presence) { return take_presence(presence); },
                        [&](const Started& started) { return take_start(started); },
                        [&](const Event& event) {
                          return step_ == Step::past ? take_past_event(event) : take_event(event);
                        },
                        [&](const Reveal& reveal) { return take_reveal(reveal); },
                        [&](const auto& other) {
                          using Kind = std::remove_cvref_t<decltype(other)>;
                          if constexpr (std::is_same_v<Kind, Ping>) server_.send(Pong{});
                          if constexpr (std::is_same_v<Kind, ChatLine>) take_chat(other);
                          if constexpr (std::is_same_v<Kind, Refusal>) {
                            if (news_listener_) news_listener_(other);
                          }
                          return Result<>();
                        },
                    },
                    message);
}

Result<> Client::take_welcome(const Welcome& welcome) {
  if (step_ != Step::welcome) return out_of_order();
  if (welcome.table != ticket_.table) {
    if (online_.generation > 0 || join_plan_.resumes)
      return failure(tr("that table is no longer there"));
    // Our contribution is made only after the server's commitment, and is for this table alone.
    const Ticket fresh{ticket_.invitation, ticket_.token, welcome.table, welcome.commitment,
                       fresh_secret()};
    ticket_ = config_.tickets.for_table(welcome.table, ticket_.token).value_or(fresh);
    ticket_.invitation = fresh.invitation;
  }
  if (welcome.commitment != ticket_.commitment)
    return unfair_dice(tr("it has changed its promise"));
  if (online_.generation > 0 &&
      (welcome.setup != online_.setup || welcome.options != online_.options))
    return protocol_violation(tr("the rules have changed"));
  ticket_.invitation.code = online_.code = welcome.code;
  store_ticket();
  ticket_lock_.reset();
  if (auto lock = config_.tickets.lock(ticket_)) ticket_lock_.emplace(std::move(*lock));
  join_plan_.plan.reset();
  join_plan_.rematch.reset();
  online_.setup = welcome.setup;
  online_.options = welcome.options;
  online_.commitment = welcome.commitment;
  step_ = Step::presence;
  return {};
}

Result<> Client::take_presence(const Presence& presence) {
  if (step_ == Step::welcome || step_ == Step::past) return out_of_order();
  const Presence& before = online_.presence;
  if (online_.generation > 0 && presence.has_begun && step_ != Step::presence &&
      step_ != Step::start && (presence.own != before.own || presence.seats != before.seats)) {
    return protocol_violation(tr("the seats have changed"));
  }
  if (step_ == Step::presence) {
    step_ = Step::start;
    if (!presence.has_begun && !presence.own.empty())
      server_.send(Contribute{ticket_.contribution});
  }
  if (!presence.has_begun && online_.generation > 0)
    return failure(tr("the server has lost the game; join again to start it afresh"));
  online_.presence = presence;
  // With a game under way, the link is up only once we have caught up with the game.
  if (!presence.has_begun) {
    online_.link = OnlineStatus::Link::up;
    server_.note_success();
  }
  if (online_.link == OnlineStatus::Link::up) notify_status();
  return {};
}

Result<> Client::take_start(const Started& started) {
  const Presence& presence = online_.presence;
  if (step_ != Step::start || !presence.has_begun || started.events < 0) return out_of_order();
  Setup setup = online_.setup;
  setup.seats = started.seats;
  setup.seed = started.seed;
  if (const auto fit = check_seats(setup); !fit) return protocol_violation(fit.error().message);
  if (started.seats != presence.seats) return protocol_violation(tr("the seats have changed"));
  for (const Colour colour : clockwise(presence.own)) {
    if (started.contributions[colour] != ticket_.contribution && !ticket_.is_hosts())
      return unfair_dice(tr("it has left out our contribution"));
  }
  // An extra contribution would be the server's own, made when it had seen all the others.
  for (const Colour colour : all_colours) {
    if (started.seats[colour].is_human() == started.contributions[colour].empty())
      return unfair_dice(tr("the contributions are not one from each person"));
  }
  if (online_.generation > 0 && started.contributions != contributions_)
    return unfair_dice(tr("it has changed the contributions"));
  contributions_ = started.contributions;
  incoming_ =
      std::make_unique<GameCopy>(SaveHeader{ticket_.table, started.time, setup}, online_.options);
  events_to_come_ = started.events;
  step_ = Step::past;
  return events_to_come_ == 0 ? catch_up() : Result<>();
}

Result<> Client::take_past_event(const Event& event) {
  if (const auto added = incoming_->add(event); !added)
    return protocol_violation(added.error().message);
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
    // After a power cut a server may lack its last second. Our old copy stays in its own file.
    if (replaced_.size() == most_replaced)
      return protocol_violation(tr("it keeps changing what was played"));
    if (copy_) replaced_.emplace_back(std::move(*copy_)).stop_saving();
    copy_ = std::move(incoming_);
    copy_->start_saving(config_.library, config_.save.empty() ? ticket_.save : config_.save);
    std::error_code ignored;
    if (journal() != nullptr) ticket_.save = std::filesystem::absolute(journal()->path(), ignored);
    store_ticket();
    ++online_.generation;
  }
  step_ = game().phase() == Phase::over ? Step::reveal : Step::play;
  online_.link = OnlineStatus::Link::up;
  server_.note_success();
  notify_status();
  return {};
}

Result<> Client::take_event(const Event& event) {
  if (step_ != Step::play) return out_of_order();
  if (is_ours_to_ask_for(event) && !game().check(event) && !answers_us(event))
    return protocol_violation(tr("it played in our name"));
  if (const auto added = copy_->add(event); !added)
    return protocol_violation(added.error().message);
  if (game().phase() == Phase::over) step_ = Step::reveal;
  if (listener_) listener_(event);
  return {};
}

bool Client::is_ours_to_ask_for(const Event& event) const {
  if (const auto* change = std::get_if<SeatChanged>(&event)) return online_.plays(change->colour);
  if (const auto* hinted = std::get_if<Hinted>(&event)) return online_.plays(hinted->colour);
  if (std::holds_alternative<Undone>(event)) return !check_undo(online_, game());
  return game().need() != Need::nothing && online_.plays(*game().actor());
}

bool Client::answers_us(const Event& event) {
  const auto found = std::ranges::find_if(pending_actions_, [&](const Action& action) {
    return std::holds_alternative<Redo>(action) ? game().redo() == event : asks_for(action, event);
  });
  if (found == pending_actions_.end()) return false;
  pending_actions_.erase(pending_actions_.begin(), found + 1);
  return true;
}

Result<> Client::take_reveal(const Reveal& reveal) {
  if (step_ != Step::reveal) return out_of_order();
  const DiceProof proof{ticket_.commitment, contributions_, reveal.secret};
  const auto rolls = check_dice(proof, game().setup(), copy_->events());
  if (!rolls) return unfair_dice(rolls.error().message);
  for (const GameCopy& old : replaced_) {
    if (const auto checked = check_dice(proof, old.game().setup(), old.events()); !checked)
      return unfair_dice(checked.error().message);
  }
  step_ = Step::nothing;
  online_.rolls_checked = *rolls;
  ticket_.is_done = true;
  store_ticket();
  notify_status();
  return {};
}

void Client::take_chat(const ChatLine& line) {
  constexpr std::size_t most_lines = 100;
  if (online_.chat.size() == most_lines) online_.chat.erase(online_.chat.begin());
  online_.chat.push_back(line);
  ++online_.lines_said;
  if (online_.link == OnlineStatus::Link::up) notify_status();
}

}  // namespace ludo
