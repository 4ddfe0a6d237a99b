#pragma once

#include <variant>

#include "ui/kit/frame.hpp"
#include "ui/screen.hpp"

namespace ludo {

template <class Screen>
Size smallest_window_for(const Screen& screen) {
  if constexpr (requires { screen.least_window; }) return screen.least_window;
  return smallest_window;
}

/// One of several kinds of screen, in a window of any size. In a window that is too small, the
/// screen gives way to a notice, and takes no key but q.
template <class... Screens>
struct OneScreenOf {
  Size window() const {
    return std::visit([](const auto& each) { return each.window; }, screen);
  }
  void resize(Size size) {
    std::visit([&](auto& each) { each.window = size; }, screen);
  }

  std::variant<Screens...> screen;
};

template <class... Screens>
Effects update(OneScreenOf<Screens...>& one, const Input& input, Time now) {
  const Size needed =
      std::visit([](const auto& each) { return smallest_window_for(each); }, one.screen);
  const bool ignored = !one.window().holds(needed) && command_in(input);
  const bool quits = ignored && command_in(input) == key_of('q');
  return std::visit(
      [&](auto& screen) {
        Effects effects;
        if constexpr (requires { screen.quit_unseen(now); }) {
          if (quits) effects = screen.quit_unseen(now);
        } else if (quits) {
          effects = {Quit{}};
        }
        return effects.empty() ? update(screen, ignored ? Tick{} : input, now) : effects;
      },
      one.screen);
}

template <class... Screens>
Effects update(OneScreenOf<Screens...>& one, const GameNews& news, Time now) {
  return std::visit(
      [&](auto& screen) {
        if constexpr (requires { update(screen, news, now); })
          return update(screen, news, now);
        else
          return Effects{};
      },
      one.screen);
}

template <class... Screens>
Grid draw(const OneScreenOf<Screens...>& one, const Theme& theme) {
  return std::visit(
      [&](const auto& screen) {
        const Size needed = smallest_window_for(screen);
        if (screen.window.holds(needed)) return draw(screen, theme);
        if constexpr (requires { screen.question(); })
          return draw_size_notice(screen.window, needed, theme, screen.question());
        else
          return draw_size_notice(screen.window, needed, theme, "");
      },
      one.screen);
}

}  // namespace ludo
