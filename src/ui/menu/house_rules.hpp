// The options of the rules by topic, to be changed and explained.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/options.hpp"
#include "ui/kit/form.hpp"
#include "ui/kit/text_page.hpp"
#include "ui/screen.hpp"

namespace ludo {

struct HouseRules {
  Variant variant;
  Rules base;  ///< what the changes are marked against
  std::vector<std::string> saved_names;
  Size window = usual_window;
  Form form = Form(1);
  const Option* list = nullptr;  ///< the option whose values are being ticked
  Form list_form = Form();
  std::optional<TextPage> page = std::nullopt;
  std::optional<std::string> saving = std::nullopt;  ///< the name last asked for
};

/// Returns GoTo::back when the player is done, and SaveRules to save the rules.
Effects update(HouseRules& screen, const Input& input, Time now);
Grid draw(const HouseRules& screen, const Theme& theme);

}  // namespace ludo
