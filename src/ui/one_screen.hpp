#pragma once

#include <variant>

#include "ui/kit/frame.hpp"
#include "ui/screen.hpp"

namespace ludo {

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
  const bool ignored = !one.window().holds(smallest_window) && command_in(input);
  if (ignored && command_in(input) == key_of('q')) return {Quit{}};
  return std::visit([&](auto& screen) { return update(screen, ignored ? Tick{} : input, now); },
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
  if (!one.window().holds(smallest_window)) return draw_size_notice(one.window(), theme);
  return std::visit([&](const auto& screen) { return draw(screen, theme); }, one.screen);
}

}  // namespace ludo
