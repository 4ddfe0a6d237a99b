#include "app/arguments.hpp"

#include <unistd.h>

#include "base/translate.hpp"
#include "game/read_values.hpp"
#include "game/rule_file.hpp"

namespace ludo {

Result<Variant> read_variant(const RulesArguments& arguments) {
  return load_variant(arguments.source.value_or(Variant{}.name), arguments.house_rules);
}

Result<Display> read_display(const DisplayArguments& arguments) {
  const bool watched = isatty(STDOUT_FILENO) != 0;
  Display display{.speed = watched ? Speed::normal : Speed::instant,
                  .plain = arguments.plain || !watched || isatty(STDIN_FILENO) == 0,
                  .ascii = arguments.ascii || !locale_is_utf8()};
  if (arguments.speed) {
    const auto index = read_choice(*arguments.speed, speed_words);
    if (!index) return failed_at("--speed", index.error());
    display.speed = static_cast<Speed>(*index);
  }
  return display;
}

}  // namespace ludo
