#include "session/lines/ludo_lines.hpp"

#include <utility>

#include "session/output.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/story.hpp"

namespace ludo {

LudoLines::LudoLines(LineDriver& driver, GameLink& link, const Settings& settings, Family family)
    : driver_(driver), link_(link), settings_(settings), family_(std::move(family)) {
  link_.listen(lifetime_.guard([this](const Event& event) {
    events_.push_back(event);
    show_events();
    driver_.wake();
  }));
}

void LudoLines::begin_game(const std::optional<OnlineStatus>& online,
                           std::vector<std::string> outside_bots) {
  events_.clear();
  has_finished_ = false;
  game_.emplace(link_.game(), settings_, family_, is_at_terminal());
  game_->set_outside_bots(std::move(outside_bots));
  if (online) game_->set_online(*online);
  act(game_->start());
}

void LudoLines::run() {
  for (show_events(); !driver_.has_ended() && !is_done(); show_events()) {
    if (!driver_.is_pausing() && std::exchange(owes_proceed_, false)) link_.proceed();
    if (!take_line()) driver_.wait();
  }
}

void LudoLines::show_events() {
  while (!driver_.is_pausing() && !events_.empty()) {
    const Event event = events_.front();
    events_.pop_front();
    show(event);
  }
}

void LudoLines::show(const Event& event) {
  is_awaiting_ = false;
  act(game_->on_event(event));
}

bool LudoLines::take_line() {
  if (driver_.prompt().empty() || !driver_.peek_line()) return false;
  act(game_->on_line(driver_.take_line()));
  return true;
}

void LudoLines::act(const Reply& reply) {
  // A watcher must not fall ever further behind a table.
  constexpr std::size_t most_behind = 20;
  using enum Reply::Next;
  if (reply.next == read_line) {
    const auto person = game_->person_to_act();
    driver_.drop_early_enters(game_->game().need() == Need::roll ? person : std::nullopt);
    if (person) driver_.ask_person(*person);
  }
  driver_.say_save_error(link_.save_error());
  driver_.say(reply.text);
  const bool pauses = reply.next == pause_and_proceed || reply.next == blink_and_proceed;
  owes_proceed_ = reply.next == proceed || pauses;
  has_finished_ = has_finished_ || reply.next == quit;
  if (pauses && events_.size() <= most_behind) driver_.start_pause(reply.next == blink_and_proceed);
  if (reply.next != submit) return;
  is_awaiting_ = true;
  if (const auto refusal = link_.submit(reply.submission->seat, reply.submission->action))
    on_refusal(*refusal);
}

void LudoLines::on_refusal(Refusal refusal) {
  if (is_awaiting_ && refusal != Refusal::too_fast) {
    is_awaiting_ = false;
    act(game_->on_refusal(refusal));
  } else {
    driver_.interrupt(tell_refusal(refusal) + "\n");
  }
}

}  // namespace ludo
