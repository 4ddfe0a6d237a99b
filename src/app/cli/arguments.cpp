#include "app/cli/arguments.hpp"

#include <algorithm>

#include <unistd.h>

#include "base/environment.hpp"
#include "base/files/folders.hpp"
#include "base/formats/read_values.hpp"
#include "base/parallel.hpp"
#include "base/text/language.hpp"
#include "base/text/locale.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/config/rule_file.hpp"
#include "session/output.hpp"
#include "session/saved_games.hpp"

namespace ludo {

Result<Variant> read_variant(const RulesArguments& arguments, const std::string& usual) {
  return load_variant(arguments.source.value_or(usual), arguments.house_rules);
}

Result<Setup> read_start(const Result<Variant>& variant, const Argument& position) {
  if (!variant) return Failed(variant.error());
  if (!position) return Setup{.variant = *variant};
  const auto start = read_open_position(variant->rules, *position);
  if (!start) return failed_at("--position", start.error());
  return Setup{.variant = *variant, .position = *start};
}

Result<std::optional<Seed>> read_optional_seed(const Argument& word) {
  if (!word) return std::nullopt;
  const auto seed = read_seed(*word);
  if (!seed) return failed_at("--seed", seed.error());
  return *seed;
}

Result<Seed> read_seed_or_fresh(const Argument& word) {
  return read_optional_seed(word).map(
      [](std::optional<Seed> seed) { return seed ? *seed : fresh_seed(); });
}

Result<std::uint64_t> read_games(std::string_view word) {
  return read_count(word, 1, 1'000'000'000'000).map_error([](const Error& error) {
    return error.at("--games");
  });
}

Result<int> read_threads(const Argument& word) {
  constexpr int most = 256;
  if (!word) return std::min(count_cores(), most);
  const auto count = read_count(*word, 1, most);
  if (!count) return failed_at("--threads", count.error());
  return static_cast<int>(*count);
}

LoadedSettings read_settings(std::vector<std::string>& notices) {
  auto loaded = load_settings(settings_path());
  if (!loaded) loaded = LoadedSettings{.settings = {}, .faults = {loaded.error()}};
  for (const Error& fault : loaded->faults) {
    std::string message = tr("ignored: {cause}", "cause"_a = fault.message);
    warn(message);
    // A small screen would have no room for the cause after the folder.
    replace_all(message, config_folder() + "/", "");
    notices.push_back(message + (message.ends_with('?') ? "" : "."));
  }
  if (const auto spoken = use_language(loaded->settings.language); !spoken)
    warn(notices.emplace_back(spoken.error().message));
  return *loaded;
}

Result<Settings> read_settings(const DisplayArguments& arguments,
                               std::vector<std::string>& notices) {
  const LoadedSettings loaded = read_settings(notices);
  Result<Settings> settings = loaded.settings;
  // As no-color.org asks, a theme that is chosen in the settings or by the flag wins.
  if (!environment_variable("NO_COLOR").empty() && !loaded.named.contains("theme"))
    settings->theme = ThemeName::mono;
  if (isatty(STDOUT_FILENO) == 0) {
    settings->speed = Speed::instant;
    settings->bell = false;
  }
  settings->plain = arguments.plain.value_or(settings->plain) || !is_at_terminal();
  settings->ascii = arguments.ascii.value_or(settings->ascii) || !locale_is_utf8();
  for (const auto& [key, value] :
       {std::pair("speed", arguments.speed), std::pair("theme", arguments.theme)}) {
    if (!value) continue;
    if (const auto done = apply_setting(*settings, fmt::format("{}={}", key, *value)); !done)
      return failed_at(fmt::format("--{}", key), done.error());
  }
  return settings;
}

Result<SavedGame> read_named_game(const Argument& file, std::vector<std::string>& notices) {
  std::vector<std::string> new_notices;
  auto saved = open_saved_game(file, new_notices);
  for (const std::string& notice : new_notices) warn(notices.emplace_back(notice));
  return saved;
}

}  // namespace ludo
