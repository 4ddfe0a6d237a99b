#include "app/arguments.hpp"

#include <unistd.h>

#include "app/output.hpp"
#include "base/translate.hpp"
#include "game/read_values.hpp"
#include "game/rule_file.hpp"

namespace ludo {

Result<Variant> read_variant(const RulesArguments& arguments) {
  return load_variant(arguments.source.value_or(Variant{}.name), arguments.house_rules);
}

Result<Settings> read_settings(std::vector<std::string>& notices) {
  return load_settings(settings_path()).map([&](const LoadedSettings& loaded) {
    for (const std::string& warning : loaded.warnings) notify(notices, warning);
    return loaded.settings;
  });
}

Result<Display> read_display(const DisplayArguments& arguments, const Settings& settings) {
  const bool watched = isatty(STDOUT_FILENO) != 0;
  Display display{
      .speed = watched ? settings.speed : Speed::instant,
      .plain = arguments.plain.value_or(settings.plain) || !watched || isatty(STDIN_FILENO) == 0,
      .ascii = arguments.ascii.value_or(settings.ascii) || !locale_is_utf8()};
  if (arguments.speed) {
    const auto index = read_choice(*arguments.speed, speed_words);
    if (!index) return failed_at("--speed", index.error());
    display.speed = static_cast<Speed>(*index);
  }
  return display;
}

}  // namespace ludo
