#include "app/plain_session.hpp"

#include <tuple>

#include <unistd.h>

#include "app/output.hpp"
#include "base/line_buffer.hpp"
#include "base/translate.hpp"
#include "ui/kit/pace.hpp"
#include "ui/plain/plain_game.hpp"
#include "ui/words/story.hpp"

namespace ludo {
namespace {

class PlainSession {
public:
  PlainSession(EventLoop& loop, GameLink& link, const Display& display)
      : loop_(loop),
        link_(link),
        display_(display),
        game_(link.game()),
        input_(loop, STDIN_FILENO),
        timer_(loop) {}

  Result<> run() {
    link_.listen(lifetime_.guard([this](const Event& event) { act(game_.on_event(event)); }));
    loop_.post([this] { act(game_.start()); });
    loop_.run();
    return result_;
  }

private:
  void act(const Reply& reply) {
    constexpr int beats_to_read = 8;
    if (auto said = say(save_news() + reply.text); !said) {
      end(std::move(said));
      return;
    }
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
        timer_.set(Clock::now() + beats_to_read * beat_of(display_.speed),
                   [this] { link_.proceed(); });
        break;
      case Reply::Next::quit: end({}); break;
    }
  }

  Result<> say(const std::string& text) const { return print(text, display_.ascii); }

  std::string save_news() {
    const auto trouble = link_.save_trouble();
    if (std::exchange(unsaved_, trouble.has_value()) == trouble.has_value()) return {};
    return (trouble ? tell_save_trouble(*trouble) : tr("The game is being saved again.")) + "\n";
  }

  void take_line() {
    const auto line = lines_.take_line();
    if (line && !*line && !lines_.exhausted()) {
      input_.when_ready([this] {
        // A terminal that is gone gives an error, which is the end of input too.
        lines_.feed(read_some(STDIN_FILENO).value_or(""));
        take_line();
      });
      return;
    }
    const bool answered = line && *line;
    // Only a terminal's echo of Enter ends the prompt's line by itself.
    if (!answered || !echoed_) std::ignore = say("\n");
    if (answered) {
      act(game_.on_line(**line));
    } else if (line) {
      end({});
    } else {
      end(failed_at(tr("line {number}", "number"_a = lines_.line_number()), line.error()));
    }
  }

  void end(Result<> result) {
    result_ = std::move(result);
    loop_.stop();
  }

  EventLoop& loop_;
  GameLink& link_;
  Display display_;
  PlainGame game_;
  InputWatch input_;
  Timer timer_;
  LineBuffer lines_;
  bool echoed_ = isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0;
  bool unsaved_ = false;
  Result<> result_;
  Lifetime lifetime_;
};

}  // namespace

Result<> play_plain(EventLoop& loop, GameLink& link, const Display& display) {
  return PlainSession(loop, link, display).run();
}

}  // namespace ludo
