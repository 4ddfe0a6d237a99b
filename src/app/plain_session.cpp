#include "app/plain_session.hpp"

#include <tuple>

#include <unistd.h>

#include "app/output.hpp"
#include "app/prompter.hpp"
#include "base/line_buffer.hpp"
#include "base/text.hpp"
#include "base/translate.hpp"
#include "ui/kit/pace.hpp"
#include "ui/plain/plain_game.hpp"
#include "ui/plain/plain_words.hpp"

namespace ludo {
namespace {

class PlainSession {
public:
  PlainSession(EventLoop& loop, GameLink& link, const Settings& settings, LineBuffer lines)
      : loop_(loop),
        link_(link),
        settings_(settings),
        game_(link.game(), settings),
        input_(loop, STDIN_FILENO),
        timer_(loop),
        lines_(std::move(lines)) {}

  Result<> run() {
    link_.listen(lifetime_.guard([this](const Event& event) { act(game_.on_event(event)); }));
    loop_.post([this] { act(game_.start()); });
    loop_.run();
    return result_;
  }

private:
  void act(const Reply& reply) {
    if (reply.next == Reply::Next::read_line && settings_.speed != Speed::instant)
      drop_early_enters(lines_);
    if (auto said = say(plain_save_news(unsaved_, link_.save_trouble()) + reply.text); !said) {
      end(std::move(said));
      return;
    }
    switch (reply.next) {
      // Posted, so that a long script of answers doesn't grow the stack.
      case Reply::Next::read_line: loop_.post([this] { take_line(false); }); break;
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

  void take_line(bool is_echoed) {
    const auto line = lines_.take_line();
    if (line && !*line && !lines_.exhausted()) {
      input_.when_ready([this] {
        // A terminal that is gone gives an error, which is the end of input too.
        lines_.feed(read_some(STDIN_FILENO).value_or(""));
        take_line(is_at_terminal());
      });
      return;
    }
    const bool answered = line && *line;
    // Only a terminal's echo of Enter ends the prompt's line by itself. That of a line which was
    // typed ahead is far above.
    if (!answered || !is_echoed)
      std::ignore = say((answered && is_at_terminal() ? printable(**line) : "") + "\n");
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
  Settings settings_;
  PlainGame game_;
  InputWatch input_;
  Timer timer_;
  LineBuffer lines_;
  bool unsaved_ = false;
  Result<> result_;
  Lifetime lifetime_;
};

}  // namespace

Result<> play_plain(EventLoop& loop, GameLink& link, const Settings& settings, LineBuffer lines) {
  return PlainSession(loop, link, settings, std::move(lines)).run();
}

}  // namespace ludo
