#pragma once

#include "game/config/settings.hpp"
#include "ui/kit/form.hpp"
#include "ui/screen.hpp"

namespace ludo {

/// Each change is requested at once, so that the board beside the form shows it.
struct SettingsScreen {
  Settings settings;
  Size window = usual_window;
  Form form = Form();
};

Effects update(SettingsScreen& screen, const Input& input, Time now);
Grid draw(const SettingsScreen& screen, const Theme& theme);

}  // namespace ludo
