#pragma once

#include <variant>

#include "ui/kit/frame.hpp"
#include "ui/kit/screen.hpp"

namespace ludo {

/// One of those screens, in a window of any size. In one that is too small it shows a notice, and
/// takes no key but q.
template <class... Screens>
struct OneScreenOf {
  std::variant<Screens...> screen;
  Size window = usual_window;
};

template <class... Screens>
Effects update(OneScreenOf<Screens...>& one, const Input& input, Time now) {
  if (const auto* resized = std::get_if<Resized>(&input)) one.window = resized->size;
  const bool ignored = !one.window.holds(smallest_window) && command_in(input);
  Effects effects = std::visit(
      [&](auto& screen) { return update(screen, ignored ? Tick{} : input, now); }, one.screen);
  if (ignored) effects.quit = command_in(input) == key_of('q');
  return effects;
}

template <class... Screens>
Grid draw(const OneScreenOf<Screens...>& one, const Theme& theme) {
  if (!one.window.holds(smallest_window)) return draw_size_notice(one.window, theme);
  return std::visit([&](const auto& screen) { return draw(screen, theme); }, one.screen);
}

}  // namespace ludo
