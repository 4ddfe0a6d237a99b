// How a client takes what the server says, which is never on trust.
#include <filesystem>

#include "base/overloaded.hpp"
#include "base/text/translate.hpp"
#include "game/model/seats.hpp"
#include "online/client/client.hpp"
#include "online/secrets.hpp"
#include "online/table_code.hpp"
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
    return action == Action(PickMove{moved->from, moved->step});
  if (std::holds_alternative<Rolled>(event)) return std::holds_alternative<RollDie>(action);
  if (std::holds_alternative<Undone>(event)) return std::holds_alternative<Undo>(action);
  if (std::holds_alternative<Hinted>(event)) return std::holds_alternative<TakeHint>(action);
  return std::holds_alternative<SeatChanged>(event) && std::holds_alternative<UseSeats>(action);
}

}  // namespace

Result<> Client::take(const FromServer& message) {
  return std::visit(Overloaded{
                        [&](const Welcome& welcome) { return take_welcome(welcome); },
                        [&](const Presence& presence) { return take_presence(presence); },
                        [&](const Started& started) { return take_start(started); },
                        [&](const Event& event) {
                          return step_ == Step::past ? take_past_event(event) : take_event(event);
                        },
                        [&](const DiceRecord& record) { return take_record(record); },
                        [&](const WantChain& wanted) { return take_request(wanted); },
                        [&](const WantLink& wanted) { return take_request(wanted); },
                        [&](const Countdown& countdown) {
                          online_.countdown = countdown;
                          if (online_.link == OnlineStatus::Link::up) notify_status();
                          return Result<>();
                        },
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
    if (dice_ || join_plan_.resumes) return failure(tr("that table is no longer there"));
    // A ticket with no key has found its table at another address, which only now is certain.
    const auto old =
        config_.tickets.for_invitation(join_plan_.ticket.invitation, "", welcome.table);
    if (old && old->table == welcome.table && old->token != ticket_.token && !ticket_.is_hosts()) {
      ticket_.token = old->token;
      server_.reconnect();
      return {};
    }
    // Only someone in between would make up a code for another key than the one that we see.
    if (join_plan_.plan && !code_fits_key(welcome.code, ticket_.key))
      return protocol_violation(tr("its code is not for its key"));
    const Ticket fresh{ticket_.invitation, ticket_.token, ticket_.key, welcome.table};
    ticket_ = config_.tickets.for_table(welcome.table, ticket_.token).value_or(fresh);
    ticket_.invitation = fresh.invitation;
    ticket_.key = fresh.key;
  }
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
  online_.fingerprint = ticket_.key;
  online_.code_proves_key = looks_made_up(welcome.code) && code_fits_key(welcome.code, ticket_.key);
  online_.countdown = {};
  if (!dice_) dice_.emplace(config_.tickets.links_path(ticket_));
  step_ = Step::presence;
  return {};
}

Result<> Client::take_presence(const Presence& presence) {
  if (step_ == Step::welcome || step_ == Step::past) return out_of_order();
  if (step_ == Step::presence) step_ = Step::start;
  if (!presence.has_begun && online_.generation > 0)
    return failure(tr("the server has lost the game; join again to start it afresh"));
  online_.presence = presence;
  dice_->hold(presence.own);
  // Whoever has just opened this window is at its keyboard.
  if (online_.link == OnlineStatus::Link::connecting && presence.is_out_of_time())
    server_.send(LobbyRequest(StillHere{}));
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
  if (step_ != Step::start || !presence.has_begun || started.past < 0) return out_of_order();
  Setup setup = online_.setup;
  setup.seats = started.seats;
  setup.seed = started.seed;
  if (const auto fit = check_seats(setup); !fit) return protocol_violation(fit.error().message);
  if (taken(started.seats) != taken(presence.seats))
    return protocol_violation(tr("the seats have changed"));
  dice_->begin(setup);
  has_old_secret_ = false;
  incoming_ =
      std::make_unique<GameCopy>(SaveHeader{ticket_.table, started.time, setup}, online_.options);
  past_to_come_ = started.past;
  step_ = Step::past;
  return past_to_come_ == 0 ? catch_up() : Result<>();
}

Result<> Client::take_past_event(const Event& event) {
  return add_event(*incoming_, event).and_then([&] { return count_past(); });
}

Result<> Client::add_event(GameCopy& copy, const Event& event) {
  if (const auto refusal = copy.check(event)) return protocol_violation(describe(*refusal));
  if (const auto fair = dice_->take(event, copy.game()); !fair)
    return unfair_dice(fair.error().message);
  copy.add(event);
  return {};
}

Result<> Client::take_record(const DiceRecord& record) {
  if (step_ != Step::past && step_ != Step::play) return out_of_order();
  const auto* old = std::get_if<OldDice>(&record);
  const auto fair = (old != nullptr ? check_old_dice(*old) : Result<>()).and_then([&] {
    return dice_->take(record, (step_ == Step::past ? incoming_ : copy_)->game());
  });
  if (!fair) return unfair_dice(fair.error().message);
  return step_ == Step::past ? count_past() : Result<>();
}

Result<> Client::check_old_dice(const OldDice& old) {
  if (ticket_.old_commitment.empty()) return {};
  if (hash_of(old.secret) != ticket_.old_commitment)
    return failure(tr("its secret is not the one that it promised"));
  if (!ticket_.is_hosts() && !ticket_.invitation.watches && !ticket_.save.empty() &&
      std::ranges::count(old.contributions.values, ticket_.old_contribution) == 0)
    return failure(tr("it has left out our contribution"));
  has_old_secret_ = true;
  return {};
}

Result<> Client::count_past() {
  return --past_to_come_ == 0 ? catch_up() : Result<>();
}

Result<> Client::catch_up() {
  // A table that we knew only as a lobby may have begun without us, or with the new dice.
  if (ticket_.save.empty()) ticket_.old_commitment = ticket_.old_contribution = "";
  if (!ticket_.old_commitment.empty() && !has_old_secret_)
    return unfair_dice(tr("it did not reveal its secret"));
  constexpr int most_replaced = 5;
  if (copy_ && copy_->leads_to(*incoming_)) {
    for (const Event& event : incoming_->events().subspan(copy_->events().size())) {
      copy_->add(event);
      if (listener_) listener_(event);
    }
    incoming_.reset();
  } else {
    // After a power cut a server may lack its last second. Our old copy stays in its own file.
    if (copy_ && ++copies_replaced_ > most_replaced)
      return protocol_violation(tr("it keeps changing what was played"));
    copy_ = std::move(incoming_);
    copy_->start_saving(config_.library, config_.save.empty() ? ticket_.save : config_.save);
    std::error_code ignored;
    if (journal() != nullptr) ticket_.save = std::filesystem::absolute(journal()->path(), ignored);
    store_ticket();
    ++online_.generation;
  }
  step_ = Step::play;
  dice_->go_live();
  note_progress();
  online_.link = OnlineStatus::Link::up;
  server_.note_success();
  notify_status();
  return {};
}

Result<> Client::take_event(const Event& event) {
  if (step_ != Step::play) return out_of_order();
  if (is_ours_to_ask_for(event) && !game().check(event) && !answers_us(event))
    return protocol_violation(tr("it played in our name"));
  if (auto added = add_event(*copy_, event); !added) return added;
  const bool has_news = note_progress();
  if (listener_) listener_(event);
  if (has_news) notify_status();
  return {};
}

bool Client::note_progress() {
  const bool has_ended = game().phase() == Phase::over && !online_.has_seen_end;
  if (has_ended) {
    online_.has_seen_end = ticket_.is_done = true;
    store_ticket();
  }
  return std::exchange(online_.rolls, dice_->count()) != dice_->count() || has_ended;
}

bool Client::is_ours_to_ask_for(const Event& event) const {
  if (const auto* change = std::get_if<SeatChanged>(&event)) {
    const bool is_late = online_.options.turn_time > 0 && game().actor() == change->colour &&
                         online_.presence.timed_out.contains(change->colour);
    return online_.plays(change->colour) && !change->seat.is_human() && !is_late;
  }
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

Result<> Client::take_request(const WantChain& wanted) {
  if ((step_ != Step::start && step_ != Step::play) || wanted.chain != dice_->next_chain())
    return out_of_order();
  server_.send(dice_->answer(wanted));
  return {};
}

Result<> Client::take_request(const WantLink& wanted) {
  if (step_ != Step::play) return out_of_order();
  const auto answer = dice_->answer(wanted, game());
  if (!answer) return unfair_dice(answer.error().message);
  server_.send(*answer);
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
