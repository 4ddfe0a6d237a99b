#include "app/screen_session.hpp"

#include <fmt/format.h>

#include "app/screen_host.hpp"
#include "ui/table/game_screen.hpp"

namespace ludo {
namespace {

class ScreenSession {
public:
  ScreenSession(EventLoop& loop, GameLink& link, GameScreen screen)
      : link_(link),
        screen_(std::move(screen)),
        host_(
            loop, screen_.ascii,
            [this](const Input& input, Time now) { return on_input(input, now); },
            [this](const Theme& theme) { return draw(screen_, theme); }) {}

  Result<> run() {
    link_.listen(lifetime_.guard([this](const Event& event) {
      host_.send(event);
      host_.send(SaveState{link_.save_trouble()});
    }));
    return host_.run();
  }

private:
  Effects on_input(const Input& input, Time now) {
    const Effects effects = update(screen_, input, now);
    if (effects.submit) {
      const auto refusal = link_.submit(effects.submit->seat, effects.submit->action);
      if (refusal) host_.send(*refusal);
    } else if (effects.proceed) {
      link_.proceed();
    }
    return effects;
  }

  GameLink& link_;
  GameScreen screen_;
  ScreenHost host_;
  Lifetime lifetime_;
};

}  // namespace

Result<> play_on_screen(EventLoop& loop, GameLink& link, const Display& display,
                        const std::vector<std::string>& notices) {
  GameScreen screen{.stage = Stage(link.game(), display.speed),
                    .ascii = display.ascii,
                    .message = fmt::to_string(fmt::join(notices, " ")),
                    .save_trouble = link.save_trouble()};
  return ScreenSession(loop, link, std::move(screen)).run();
}

}  // namespace ludo
