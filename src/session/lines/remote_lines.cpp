#include "session/lines/remote_lines.hpp"

#include <utility>

#include "base/overloaded.hpp"
#include "base/text/translate.hpp"
#include "rules/words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/online_words.hpp"

namespace ludo {

RemoteLines::RemoteLines(EventLoop& loop, LineDriver& driver, RemoteGame& remote,
                         const Settings& settings, Family family)
    : LudoLines(driver, remote.client(), settings, std::move(family)),
      client_(remote.client()),
      is_hosting_(remote.is_hosting()),
      timeout_(loop) {
  client_.listen_for_news(lifetime_.guard([this](const Client::News& news) {
    std::visit(Overloaded{[this](const OnlineStatus& online) { on_status(online); },
                          [this](Refusal refusal) { on_refusal(refusal); }},
               news);
    driver_.wake();
  }));
  on_status(client_.online());
}

bool RemoteLines::is_done() const {
  return online_.fault || (has_finished_ && online_.has_seen_end && unseen_.empty());
}

void RemoteLines::on_status(const OnlineStatus& online) {
  const OnlineStatus before = std::exchange(online_, online);
  // The session tells the fault as it closes the game.
  if (online.fault) {
    driver_.say("");
    return;
  }
  if (game_) game_->set_online(online);
  has_said_here_ = has_said_here_ && online.presence.is_out_of_time() && online.link == before.link;
  if (online.link != before.link) on_link_changed();
  if (before.link == OnlineStatus::Link::connecting) {
    driver_.interrupt(plain_welcome(online));
  } else if (!has_finished_) {
    driver_.interrupt(plain_news(before, online));
  }
  for (const Colour colour : all_colours) {
    if (!online.presence.away.contains(colour)) unseen_.erase(colour);
  }
  if (!has_finished_) driver_.say_save_error(client_.save_error());
  if (online.generation != before.generation) {
    on_new_generation();
  } else if (game_ && !has_finished_ && events_.empty() &&
             (online.link != before.link || online.presence.own != before.presence.own)) {
    is_awaiting_ = false;
    act(game_->go_on(""));
  }
  say_who_is_awaited();
}

/// A script can't decide that it has waited enough for a lost table, so it gets a time limit.
void RemoteLines::on_link_changed() {
  constexpr std::chrono::seconds longest_wait(60);
  driver_.say("");
  is_awaiting_ = false;
  timeout_.cancel();
  if (online_.link == OnlineStatus::Link::up || at_terminal_ || online_.has_seen_end) return;
  const bool has_left = online_.link == OnlineStatus::Link::host_left;
  timeout_.set(Clock::now() + (has_left ? std::chrono::seconds(0) : longest_wait), [this] {
    driver_.end(failure(tr("the table can't be reached; join again once it is back")));
  });
}

void RemoteLines::on_new_generation() {
  if (game_) driver_.say(tell_game_replaced() + "\n");
  begin_game(online_);
  if (!has_finished_ || !is_hosting_ || online_.presence.away.empty()) return;
  unseen_ = online_.presence.away;
  driver_.say(tr("Waiting {time} for the others to fetch the end.",
                 "time"_a = wait_text(online_.options.wait)) +
              "\n");
  timeout_.set(Clock::now() + std::chrono::seconds(online_.options.wait), [this] {
    unseen_ = {};
    driver_.wake();
  });
}

void RemoteLines::show(const Event& event) {
  if (const auto aside = game_->on_aside(event)) {
    driver_.interrupt(*aside);
  } else {
    LudoLines::show(event);
  }
  say_who_is_awaited();
}

void RemoteLines::say_who_is_awaited() {
  if (!game_ || !events_.empty()) return;
  const Game& game = game_->game();
  if (game.need() != Need::roll || !is_new_turn(game) ||
      online_.presence.own.contains(*game.actor()) ||
      std::exchange(awaited_at_, game.plays().size()) == game.plays().size()) {
    return;
  }
  driver_.interrupt(
      tr("Waiting for {name}.", "name"_a = name_and_colour(game.seats(), *game.actor())) + "\n");
}

bool RemoteLines::take_line() {
  if (is_awaiting_ || !driver_.peek_line()) return false;
  const std::string line = *driver_.peek_line();
  const std::string prompt = driver_.prompt();
  if (online_.presence.is_out_of_time() && !std::exchange(has_said_here_, true))
    std::ignore = client_.request(StillHere{});
  const auto reply =
      on_network_line(online_, game_ ? game_->game().seats() : online_.presence.seats, line);
  const bool is_blank = trimmed(line).empty();
  const bool needs_no_prompt = (reply || (online_.presence.own.empty() && !is_blank)) &&
                               online_.link == OnlineStatus::Link::up;
  if (!at_terminal_ && prompt.empty() && !needs_no_prompt) return false;

  driver_.take_line();
  if (reply && reply->quits) {
    driver_.end();
  } else if (reply) {
    driver_.say(reply->text + prompt);
    if (const auto refusal = reply->request ? client_.request(*reply->request) : std::nullopt)
      on_refusal(*refusal);
  } else if (!game_) {
    driver_.say(plain_lobby_help(online_));
  } else if (!has_finished_ && (!prompt.empty() || !is_blank)) {
    act(game_->on_line(line));
  }
  return true;
}

}  // namespace ludo
