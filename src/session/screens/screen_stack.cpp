#include "session/screens/screen_stack.hpp"

namespace ludo {

void ScreenStack::push(StackedScreen screen) {
  screens_.push_back(std::move(screen));
  top().resize(window_);
  load();
}

void ScreenStack::resize(Size window) {
  window_ = window;
  for (StackedScreen& screen : screens_) screen.any.resize(window);
}

void ScreenStack::load() {
  if (is_loading() && !screens_.back().load(top())) screens_.back().load = nullptr;
}

PlayShell* ScreenStack::play_shell() {
  if (auto* ludo = bottom_as<GameScreen>()) return ludo;
  return bottom_as<empires::PlayScreen>();
}

}  // namespace ludo
