#include "app/screen_session.hpp"

#include <stdexcept>

#include "app/screen_host.hpp"
#include "ui/game_screen.hpp"

namespace ludo {

Result<> play_on_screen(EventLoop& loop, GameLink& link, const Display& display) {
  GameScreen screen{Stage(link.game(), display.speed)};
  const auto on_input = [&](const Input& input, Time now) {
    const Effects effects = update(screen, input, now);
    if (effects.proceed) link.proceed();
    if (effects.submit) {
      if (const auto refusal = link.submit(effects.submit->seat, effects.submit->action)) {
        throw std::logic_error(describe(*refusal));
      }
    }
    return effects;
  };
  ScreenHost host(loop, display.ascii, on_input,
                  [&](const Theme& theme) { return draw(screen, theme); });
  const Lifetime lifetime;
  link.listen(lifetime.guard([&](const Event& event) { host.send(event); }));
  return host.run();
}

}  // namespace ludo
