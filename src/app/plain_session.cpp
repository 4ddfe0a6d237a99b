#include "app/plain_session.hpp"

#include <tuple>

#include <unistd.h>

#include "app/output.hpp"
#include "ui/plain/plain_game.hpp"
#include "ui/plain/plain_words.hpp"
#include "ui/play/pace.hpp"

namespace ludo {
namespace {

class PlainSession {
public:
  PlainSession(EventLoop& loop, GameLink& link, const Settings& settings, LineInput& input)
      : loop_(loop),
        link_(link),
        settings_(settings),
        game_(link.game(), settings),
        watch_(loop, STDIN_FILENO),
        timer_(loop),
        input_(input) {}

  Result<> run() {
    link_.listen(lifetime_.guard([this](const Event& event) { act(game_.on_event(event)); }));
    loop_.post([this] { act(game_.start()); });
    loop_.run();
    return result_;
  }

private:
  void act(const Reply& reply) {
    if (reply.next == Reply::Next::read_line && settings_.speed != Speed::instant) {
      input_.drop_early_enters();
      if (const auto person = game_.person_to_act()) input_.ask_person(*person);
    }
    if (auto said = say(plain_save_news(unsaved_, link_.save_trouble()) + reply.text); !said) {
      end(std::move(said));
      return;
    }
    input_.note_prompt(reply.text);
    switch (reply.next) {
      // Posted, so that a long script of answers doesn't grow the stack.
      case Reply::Next::read_line: loop_.post([this] { take_line(); }); break;
      case Reply::Next::submit:
        if (const auto refusal = link_.submit(reply.submission->seat, reply.submission->action)) {
          act(game_.on_refusal(*refusal));
        }
        break;
      case Reply::Next::proceed: link_.proceed(); break;
      case Reply::Next::pause_and_proceed:
        timer_.set(Clock::now() + time_to_read(settings_.speed), [this] { link_.proceed(); });
        break;
      case Reply::Next::quit: end({}); break;
    }
  }

  Result<> say(const std::string& text) const { return print(text, settings_.ascii); }

  void take_line() {
    const auto line =
        input_.take_line([this](const std::string& text) { std::ignore = say(text); });
    if (line && !*line && !input_.exhausted()) {
      watch_.when_ready([this] {
        input_.read_more();
        take_line();
      });
      return;
    }
    const bool answered = line && *line;
    // Only the echo of Enter at a terminal ends the prompt's line by itself.
    if (!answered || !is_at_terminal()) std::ignore = say("\n");
    if (answered) {
      act(game_.on_line(**line));
    } else {
      end(line ? Result<>() : Failed(line.error()));
    }
  }

  void end(Result<> result) {
    result_ = std::move(result);
    loop_.stop();
  }

  EventLoop& loop_;
  GameLink& link_;
  Settings settings_;
  PlainGame game_;
  InputWatch watch_;
  Timer timer_;
  LineInput& input_;
  bool unsaved_ = false;
  Result<> result_;
  Lifetime lifetime_;
};

}  // namespace

Result<> play_plain(EventLoop& loop, GameLink& link, const Settings& settings, LineInput& input) {
  return PlainSession(loop, link, settings, input).run();
}

}  // namespace ludo
