#include "app/plain_visit.hpp"

#include <deque>

#include <unistd.h>

#include "app/background_output.hpp"
#include "app/output.hpp"
#include "base/text/translate.hpp"
#include "rules/standing.hpp"
#include "rules/words.hpp"
#include "ui/plain/plain_game.hpp"
#include "ui/plain/plain_network.hpp"
#include "ui/plain/plain_words.hpp"
#include "ui/play/pace.hpp"
#include "ui/words/names.hpp"
#include "ui/words/online_words.hpp"
#include "ui/words/story.hpp"

namespace ludo {
namespace {

/// Unlike at one keyboard, things happen here while a prompt is open, and a person may type when
/// none is. A script's lines are for the prompts, so they wait for one.
class PlainVisit {
public:
  PlainVisit(EventLoop& loop, Visit& visit, const Settings& settings, LineInput& input)
      : loop_(loop),
        client_(visit.client()),
        settings_(settings),
        is_hosting_(visit.is_hosting()),
        watch_(loop, STDIN_FILENO),
        pause_(loop),
        patience_(loop),
        input_(input) {}

  Result<> run() {
    client_.listen(lifetime_.guard([this](const Event& event) {
      events_.push_back(event);
      go_on();
    }));
    client_.hear(lifetime_.guard([this](const Client::News& news) {
      std::visit([this](const auto& each) { take(each); }, news);
      go_on();
    }));
    loop_.run();
    Result<> printed = output_.finish();
    return result_.value_or(Result<>()).and_then([&] { return printed; });
  }

private:
  void take(const OnlineStatus& online) {
    const OnlineStatus before = std::exchange(online_, online);
    if (online.fault) {
      // The fault is told as the program ends.
      close_prompt();
      end({});
      return;
    }
    if (game_) game_->set_online(online);
    if (online.link != before.link) change_line();
    if (before.link == OnlineStatus::Link::calling || before.commitment != online.commitment) {
      say(plain_welcome(online));
    } else if (!is_over_) {
      interrupt(plain_news(before, online));
    }
    for (const Colour colour : all_colours) {
      if (!online.presence.away.contains(colour)) unseen_.erase(colour);
    }
    if (online.edition != before.edition) {
      begin_game();
    } else if (game_ && !is_over_ && events_.empty() && online.link != before.link) {
      act(game_->go_on(""));
    }
  }

  void take(Refusal refusal) {
    if (is_awaiting_ && refusal != Refusal::too_fast) {
      is_awaiting_ = false;
      act(game_->on_refusal(refusal));
    } else {
      interrupt(tell_refusal(refusal) + "\n");
    }
  }

  /// A person can quit when they have waited enough, and a script can't.
  void change_line() {
    constexpr std::chrono::seconds wait_limit(60);
    close_prompt();
    is_awaiting_ = false;
    patience_.cancel();
    if (online_.link == OnlineStatus::Link::up || at_terminal_ || online_.rolls_checked) return;
    const bool has_left = online_.link == OnlineStatus::Link::host_left;
    patience_.set(Clock::now() + (has_left ? std::chrono::seconds(0) : wait_limit), [this] {
      end(failure(tr("the table can't be reached; join again once it is back")));
    });
  }

  void begin_game() {
    if (game_) say(tell_game_replaced() + "\n");
    events_.clear();
    is_over_ = false;
    game_.emplace(client_.game(), settings_).set_online(online_);
    act(game_->start());
    if (!is_over_ || !is_hosting_ || online_.presence.away.empty()) return;
    unseen_ = online_.presence.away;
    say(tr("Waiting {time} for the others to fetch the end.",
           "time"_a = wait_text(online_.options.wait)) +
        "\n");
    patience_.set(Clock::now() + std::chrono::seconds(online_.options.wait), [this] {
      unseen_ = {};
      go_on();
    });
  }

  void go_on() {
    while (!result_ && !is_pausing_ && !events_.empty()) {
      const Event event = events_.front();
      events_.pop_front();
      show(event);
    }
    if (result_) return;
    if (is_over_ && online_.rolls_checked && unseen_.empty()) {
      say(tell_dice_check(online_) + "\n");
      end({});
    } else if (online_.link != OnlineStatus::Link::calling) {
      tell_who_is_awaited();
      take_lines();
    }
  }

  void show(const Event& event) {
    if (const auto aside = game_->on_aside(event)) {
      interrupt(*aside);
    } else {
      is_awaiting_ = false;
      act(game_->on_event(event));
    }
  }

  void tell_who_is_awaited() {
    if (!game_ || !events_.empty()) return;
    const Game& game = game_->game();
    if (game.need() != Need::roll || !is_new_turn(game) ||
        online_.presence.own.contains(*game.actor()) ||
        std::exchange(awaited_at_, game.plays().size()) == game.plays().size()) {
      return;
    }
    say(tr("Waiting for {name}.", "name"_a = name_and_colour(game.seats(), *game.actor())) + "\n");
  }

  void act(const Reply& reply) {
    close_prompt();
    say(plain_save_news(unsaved_, client_.save_trouble()) + reply.text);
    if (reply.next == Reply::Next::read_line) {
      prompt_ = reply.text.substr(reply.text.rfind('\n') + 1);
      const auto person = game_->person_to_act();
      if (person && settings_.speed != Speed::instant) input_.ask_person(*person);
      say(input_.unfinished_line());
    } else if (reply.next == Reply::Next::submit) {
      is_awaiting_ = true;
      if (const auto refusal = client_.submit(reply.submission->seat, reply.submission->action))
        take(*refusal);
    } else if (reply.next == Reply::Next::quit) {
      is_over_ = true;
    } else if (reply.next == Reply::Next::pause_and_proceed) {
      pause();
    }
  }

  void pause() {
    constexpr std::size_t most_behind = 20;
    if (settings_.speed == Speed::instant || events_.size() > most_behind) return;
    is_pausing_ = true;
    pause_.set(Clock::now() + time_to_read(settings_.speed), [this] {
      is_pausing_ = false;
      go_on();
    });
  }

  void take_lines() {
    while (!result_ && !is_awaiting_ && has_line()) {
      const Seats& seats = game_ ? game_->game().seats() : online_.presence.seats;
      const auto reply = on_network_line(online_, seats, *line_);
      const bool is_blank = trimmed(*line_).empty();
      const bool is_heard = reply || (online_.presence.own.empty() && !is_blank);
      const bool is_taken_now = is_heard && online_.link == OnlineStatus::Link::up;
      if (!at_terminal_ && prompt_.empty() && !is_taken_now) return;

      const std::string line = *std::exchange(line_, std::nullopt);
      const std::string prompt = prompt_;
      // Only the echo of Enter at a terminal ends the prompt's line by itself.
      if (at_terminal_) prompt_.clear();
      if (reply) {
        answer(*reply, prompt);
      } else if (game_ && !is_over_ && (!prompt.empty() || !is_blank)) {
        act(game_->on_line(line));
      } else if (!game_) {
        say(plain_lobby_help(online_));
      }
    }
  }

  void answer(const NetworkReply& reply, const std::string& prompt) {
    close_prompt();
    if (reply.quits) {
      end({});
      return;
    }
    prompt_ = prompt;
    say(reply.text + prompt);
    if (const auto refusal = reply.request ? client_.request(*reply.request) : std::nullopt)
      take(*refusal);
  }

  bool has_line() {
    if (line_) return true;
    input_.note_prompt(prompt_);
    const auto line = input_.take_line([this](const std::string& text) { say(text); });
    if (!line) {
      end(Failed(line.error()));
    } else if (*line) {
      line_ = *line;
    } else if (!input_.exhausted()) {
      read_more();
    } else if (at_terminal_ || !prompt_.empty()) {
      close_prompt();
      end({});
    }
    return line_.has_value();
  }

  void read_more() {
    if (std::exchange(is_reading_, true)) return;
    watch_.when_ready([this] {
      is_reading_ = false;
      input_.read_more();
      go_on();
    });
  }

  void close_prompt() {
    if (!std::exchange(prompt_, "").empty()) say("\n");
  }

  /// An open prompt, and what is typed at it, come again below the text.
  void interrupt(const std::string& text) {
    const std::string open_line = prompt_ + input_.unfinished_line();
    if (!text.empty()) say((open_line.empty() ? "" : "\n") + text + open_line);
  }

  void say(const std::string& text) {
    if (auto said = result_ ? Result<>() : output_.print(text, settings_.ascii); !said)
      end(std::move(said));
  }

  void end(Result<> result) {
    if (!result_) result_ = std::move(result);
    loop_.stop();
  }

  EventLoop& loop_;
  Client& client_;
  const Settings& settings_;
  bool is_hosting_;
  bool at_terminal_ = is_at_terminal();
  BackgroundOutput output_;
  InputWatch watch_;
  Timer pause_;
  Timer patience_;
  LineInput& input_;
  std::optional<std::string> line_;  ///< read, and not yet wanted
  std::string prompt_;               ///< while one is open
  OnlineStatus online_;
  std::optional<PlainGame> game_;
  std::deque<Event> events_;
  std::optional<std::size_t> awaited_at_;
  ColourSet unseen_;  ///< those who may have missed the end
  bool is_reading_ = false;
  bool is_pausing_ = false;
  bool is_awaiting_ = false;  ///< the answer to an action
  bool is_over_ = false;
  bool unsaved_ = false;
  std::optional<Result<>> result_;
  Lifetime lifetime_;
};

}  // namespace

Result<> visit_plain(EventLoop& loop, Visit& visit, const Settings& settings, LineInput& input) {
  for (const std::string& notice : visit.take_notices()) warn(notice);
  const Result<> stayed = PlainVisit(loop, visit, settings, input).run();
  const Result<> left =
      visit.put_away(stayed ? Visit::Parting::on_purpose : Visit::Parting::cut_off);
  return stayed ? left : stayed;
}

}  // namespace ludo
