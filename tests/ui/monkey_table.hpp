// What is at the other end of a screen that a Monkey drives: a table, and the others who sit at it.
#pragma once

#include <array>
#include <deque>
#include <optional>
#include <string>

#include "game/table/table.hpp"
#include "support/games.hpp"
#include "ui/screen.hpp"

namespace ludo::test {

template <typename Items>
const auto& one_of(const Items& items, Random& random) {
  return items[below(random, std::size(items))];
}

inline bool one_in(int times, Random& random) {
  return below(random, times) == 0;
}

inline Seat any_person(Random& random) {
  constexpr std::array names{"", "Ada", "Bo", "Red", "Zoe\u0308", "漢字 and a very long name"};
  return {Seat::Kind::human, one_of(names, random)};
}

/// The next status that a client might report, in a lobby or in a game.
inline OnlineStatus next_status(OnlineStatus status, Random& random) {
  using enum OnlineStatus::Link;
  Presence& presence = status.presence;
  const Colour colour = one_of(clockwise(taken(status.setup.seats)), random);
  const auto now_and_then = [&](int times) {
    return one_in(times, random) ? ColourSet{colour} : ColourSet{};
  };
  if (!presence.has_begun && !presence.own.contains(colour)) {
    presence.seats[colour] = one_of(std::array{any_person(random), Seat{}, Seat{Seat::Kind::remote},
                                               Seat{Seat::Kind::bot, "fox"}},
                                    random);
  }
  if ((presence.own.empty() || one_in(8, random)) && presence.seats[colour].is_human())
    presence.own = {colour};
  if (one_in(30, random)) presence.own = {};
  status.link = one_in(8, random) ? one_of(std::array{lost, host_left}, random) : up;
  status.countdown = {colour, one_in(4, random) ? 10 : 0};
  status.rolls = {100, below(random, 3), one_in(2, random)};
  presence.away = now_and_then(3);
  presence.vacant = one_in(5, random) ? ColourSet{} : ColourSet{colour};
  presence.timed_out = now_and_then(4);
  presence.is_owner = !one_in(5, random);
  presence.stands_still = one_in(8, random);
  presence.watchers.assign(below(random, 3), {1, any_person(random).name, one_in(2, random)});
  if (one_in(2, random)) {
    std::string text;
    for (int word = below(random, 20); word >= 0; --word) text += one_in(4, random) ? "漢" : "ha ";
    if (status.chat.size() == 10) status.chat.erase(status.chat.begin());
    status.chat.push_back({"Bo", one_in(2, random) ? std::optional(colour) : std::nullopt, text});
    ++status.lines_said;
  }
  return status;
}

/// A real Table, whose bots choose at random to be quick. With an OnlineStatus it also stands in
/// for the server and the other people, and waits for no screen.
class MonkeyTable {
public:
  MonkeyTable(const Game& game, std::optional<OnlineStatus> online, Random& random)
      : table_(loop_, game), online_(std::move(online)), random_(random) {
    table_.listen([this](const Event& event) { news.emplace_back(event); });
  }

  const Game& game() const { return table_.game(); }
  bool is_online() const { return online_.has_value(); }

  void submit(const Submission& submission) {
    auto refusal = online_ ? refusal_of_server(submission) : std::nullopt;
    if (!refusal) refusal = table_.submit(submission.seat, submission.action);
    if (refusal) news.emplace_back(*refusal);
  }

  /// Takes the game's next step, if that needs no person.
  void proceed() {
    if (game().moves().size() > 1 && game().need() == Need::nothing && !game().redo()) {
      act_for_player();
    } else {
      table_.proceed();
      loop_.run();
    }
  }

  /// Lets something happen at a table over the network.
  void let_others_act() {
    if (online_->fault) return;
    const bool is_up = online_->link == OnlineStatus::Link::up;
    const bool is_over = game().phase() == Phase::over;
    if (one_in(is_up ? 25 : 4, random_) || is_over != online_->has_seen_end) {
      online_ = next_status(*online_, random_);
      online_->has_seen_end = is_over;
      online_->presence.has_rematch = is_over && one_in(2, random_);
      if (is_over && one_in(4, random_)) {
        online_->link = OnlineStatus::Link::ended;
        online_->fault = Error{"the dice were not fair"};
      }
      news.emplace_back(*online_);
    } else if (is_up && !is_over && one_in(2, random_)) {
      play_on();
    }
  }

  /// What the screen has yet to hear.
  std::deque<GameNews> news;

private:
  std::optional<Refusal> refusal_of_server(const Submission& submission) const {
    if (online_->link != OnlineStatus::Link::up) return Refusal::no_connection;
    if (std::holds_alternative<Undo>(submission.action)) return check_undo(*online_, game());
    if (std::holds_alternative<UseSeats>(submission.action) || online_->plays(submission.seat))
      return std::nullopt;
    return Refusal::not_their_seat;
  }

  void play_on() {
    const Colour colour = one_of(clockwise(taken(game().seats())), random_);
    if (one_in(60, random_)) {
      Seats seats = game().seats();
      seats[colour] = seats[colour].is_human() && one_in(3, random_)
                          ? Seat{Seat::Kind::bot, "medium"}
                          : online_->presence.seats[colour];
      table_.submit(colour, UseSeats{seats});
    } else if (one_in(80, random_)) {
      table_.submit(colour, Undo{});
    } else if (game().need() == Need::nothing) {
      proceed();
    } else if (!online_->plays(*game().actor()) || one_in(150, random_)) {
      // The server plays for us too, when our time runs out.
      if (one_in(10, random_)) table_.submit(*game().actor(), TakeHint{});
      act_for_player();
    }
  }

  void act_for_player() {
    const MoveList& moves = game().moves();
    table_.submit(*game().actor(), moves.empty()
                                       ? Action(RollDie{})
                                       : Action(pick_of(game().rules(), one_of(moves, random_))));
  }

  EventLoop loop_;
  Table table_;
  std::optional<OnlineStatus> online_;
  Random& random_;
};

}  // namespace ludo::test
