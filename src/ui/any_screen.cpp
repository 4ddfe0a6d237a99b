#include "ui/any_screen.hpp"

namespace ludo {

Effects update(AnyScreen& any, const Input& input, Time now) {
  if (const auto* resized = std::get_if<Resized>(&input)) any.window = resized->size;
  const bool ignored = !any.window.holds(smallest_window) && command_in(input);
  Effects effects = std::visit(
      [&](auto& screen) { return update(screen, ignored ? Tick{} : input, now); }, any.screen);
  if (ignored) effects.quit = command_in(input) == key_of('q');
  return effects;
}

Grid draw(const AnyScreen& any, const Theme& theme) {
  if (!any.window.holds(smallest_window)) return draw_size_notice(any.window, theme);
  return std::visit([&](const auto& screen) { return draw(screen, theme); }, any.screen);
}

}  // namespace ludo
