// The screens of the menu, with what they need from the files.
#pragma once

#include <optional>
#include <string>

#include "session/screens/screen_stack.hpp"

namespace ludo {

/// Fills in the `family` of a GameScreen, a NewGame or a HostScreen.
std::function<bool(AnyScreen&)> family_loader(const std::string& open_save = "");

StackedScreen main_menu_screen(const std::string& message);

/// `left` is the game that has just been left, which Continue then opens with its lessons on or
/// off.
StackedScreen empires_menu_screen(const Settings& settings, const std::string& message,
                                  const std::optional<empires::UnfinishedGame>& left,
                                  bool explains);

StackedScreen puzzle_screen(const PuzzlePlan& plan, const Settings& settings);

/// The screen for a GoTo that opens over the main menu.
Result<StackedScreen> screen_over_menu(GoTo place, const Settings& settings);

}  // namespace ludo
