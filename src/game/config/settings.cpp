#include "game/config/settings.hpp"

#include <algorithm>
#include <filesystem>

#include "base/files/folders.hpp"
#include "base/formats/read_values.hpp"
#include "base/formats/toml_file.hpp"
#include "base/text/language.hpp"
#include "base/text/suggest.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/config/rule_file.hpp"
#include "game/config/saved_rules.hpp"
#include "game/model/seat_bots.hpp"
#include "game/model/seats.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

constexpr int settings_version = 1;

struct Setting {
  std::string_view key;
  Result<> (*set)(Settings&, std::string_view text);
  std::string (*toml)(const Settings&);
  std::span<const std::string_view> (*words)() = nullptr;
};

constexpr std::array<std::string_view, 2> truth_words{"false", "true"};

template <const auto& Words>
std::span<const std::string_view> words_in() {
  return Words;
}

template <auto Member>
constexpr Setting truth_setting(std::string_view key) {
  return {key,
          [](Settings& settings, std::string_view text) {
            return read_truth(text).map([&](bool value) { settings.*Member = value; });
          },
          [](const Settings& settings) { return fmt::format("{}", settings.*Member); },
          words_in<truth_words>};
}

template <auto Member, const auto& Words>
constexpr Setting choice_setting(std::string_view key) {
  return {key,
          [](Settings& settings, std::string_view text) {
            using Enum = std::remove_reference_t<decltype(settings.*Member)>;
            return read_choice(text, Words).map([&](std::size_t index) {
              settings.*Member = static_cast<Enum>(index);
            });
          },
          [](const Settings& settings) {
            return toml_string(Words[static_cast<std::size_t>(settings.*Member)]);
          },
          words_in<Words>};
}

Result<> set_rules(Settings& settings, std::string_view text) {
  // A rule file is read only when it is played.
  if (!is_rule_path(text) && !saved_rules_path(text)) {
    if (const auto preset = named_preset(text); !preset) return Failed(preset.error());
  }
  settings.rules = trimmed(text);
  return {};
}

Result<> set_seats(Settings& settings, std::string_view text) {
  const auto seats = read_seats(text, std::nullopt).and_then([](const Seats& read) {
    return check_seats({.seats = read});
  });
  if (seats) settings.seats = printable(trimmed(text));
  return seats;
}

Result<> set_language(Settings& settings, std::string_view text) {
  const auto words = language_words();
  auto index = read_choice(text, words);
  // "pt" or "it_IT.UTF-8" can mean only one of our languages.
  const auto without_country = [](std::string_view word) {
    return folded(word.substr(0, word.find_first_of("_-")));
  };
  const auto near = std::ranges::find(words, without_country(trimmed(text)), without_country);
  if (!index && near != words.end()) index = near - words.begin();
  return index.map([&](std::size_t found) { settings.language = words[found]; });
}

constexpr std::array all_settings{
    Setting{"rules", set_rules,
            [](const Settings& settings) { return toml_string(settings.rules); }},
    Setting{"seats", set_seats,
            [](const Settings& settings) { return toml_string(settings.seats); }},
    choice_setting<&Settings::dice, dice_words>("dice"),
    choice_setting<&Settings::speed, speed_words>("speed"),
    choice_setting<&Settings::theme, theme_words>("theme"),
    Setting{"language", set_language,
            [](const Settings& settings) { return toml_string(settings.language); },
            language_words},
    truth_setting<&Settings::auto_roll>("auto_roll"),
    truth_setting<&Settings::bell>("bell"),
    truth_setting<&Settings::remarks>("remarks"),
    truth_setting<&Settings::chances>("chances"),
    truth_setting<&Settings::risks>("risks"),
    truth_setting<&Settings::tutor>("tutor"),
    truth_setting<&Settings::ascii>("ascii"),
    truth_setting<&Settings::plain>("plain"),
};

const Setting* find_setting(std::string_view key) {
  for (const Setting& setting : all_settings) {
    if (same_word(setting.key, trimmed(key))) return &setting;
  }
  return nullptr;
}

std::string unknown_setting(std::string_view key) {
  return tr("unknown setting {word}; {cure}", "word"_a = in_quotes(key),
            "cure"_a = suggestion_for(key, setting_keys()));
}

Result<TomlFile> read_or_start(const std::string& path) {
  namespace fs = std::filesystem;
  if (std::error_code ignored; fs::status(path, ignored).type() != fs::file_type::not_found)
    return read_toml_file(path);
  return parse_toml_file(fmt::format("version = {}\n", settings_version), path);
}

/// A key that is no setting may be a later version's, unless it looks like a typo.
Result<> check_unknown(const TomlEntry& entry) {
  if (nearest_word(entry.key, setting_keys())) return bad_input(unknown_setting(entry.key));
  std::vector<std::string> lost = entry.inner_keys;
  std::erase_if(lost, [](const std::string& key) { return find_setting(key) == nullptr; });
  if (lost.empty()) return {};
  return bad_input(tr("settings take no heading, and [{heading}] hides {keys}",
                      "heading"_a = cut_to(entry.key, 40),
                      "keys"_a = cut_to(list_with_and(lost), 80)));
}

/// Makes the path of a rule file start from the settings' folder.
Result<> find_rule_file(std::string& rules, const std::string& settings_file) {
  if (!is_rule_path(rules) || saved_rules_path(rules)) return {};
  rules = (std::filesystem::path(settings_file).parent_path() / expand_home(rules)).string();
  if (std::error_code ignored; std::filesystem::exists(rules, ignored)) return {};
  return bad_input(
      tr("rules names no preset, and there is no file {file}", "file"_a = printable(rules)));
}

Result<> take_entry(LoadedSettings& loaded, const TomlEntry& entry, const std::string& path) {
  const Setting* setting = find_setting(entry.key);
  if (setting == nullptr) return check_unknown(entry);
  if (entry.shape == TomlEntry::Shape::other)
    return bad_input(tr("{key} takes a plain value", "key"_a = setting->key));
  Settings settings = loaded.settings;
  if (const auto done = setting->set(settings, joined(entry.words, ",")); !done)
    return failed_at(setting->key, done.error());
  if (setting->key == "rules") {
    if (auto found = find_rule_file(settings.rules, path); !found) return found;
  }
  loaded.settings = settings;
  loaded.named.insert(setting->key);
  return {};
}

LoadedSettings settings_in(const TomlFile& file, const std::string& path) {
  LoadedSettings loaded;
  for (const TomlEntry& entry : file.entries) {
    if (entry.fault) {
      loaded.faults.push_back(*entry.fault);
    } else if (const auto taken = take_entry(loaded, entry, path); !taken) {
      loaded.faults.push_back(taken.error().at(file_line(path, entry.line)));
    }
  }
  return loaded;
}

/// The list of seats with absolute paths for its nets, so that it means the same in any folder.
std::string with_whole_net_paths(std::string_view text) {
  std::vector<std::string> words;
  for (const std::string_view word : split(text, ',')) {
    Seats alone;
    alone[Colour::red] = read_seat(word).value_or(Seat{});
    const Seats whole = with_whole_paths(alone);
    words.emplace_back(whole == alone ? word : whole[Colour::red].name);
  }
  return joined(words, ",");
}

Result<TomlFile> with_change(const TomlFile& file, const std::string& path,
                             std::string_view change) {
  auto [key, value] = split_assignment(change);
  const Setting* setting = find_setting(key);
  if (setting == nullptr) return bad_input(unknown_setting(key));
  if (setting->key == "rules") {
    const auto variant = load_variant(value, {});
    if (!variant) return Failed(variant.error());
    if ((!preset_rules(value) || variant->shadows_built_in) && !saved_rules_path(value))
      value = std::filesystem::absolute(expand_home(value)).string();
  }
  if (setting->key == "seats") value = with_whole_net_paths(value);
  Settings settings;
  if (const auto done = setting->set(settings, value); !done)
    return failed_at(setting->key, done.error());
  return parse_toml_file(text_with_value(file, setting->key, setting->toml(settings)), path);
}

}  // namespace

std::string settings_path() {
  return config_folder() + "/config.toml";
}

std::vector<std::string> setting_keys() {
  std::vector<std::string> keys;
  keys.reserve(all_settings.size());
  for (const Setting& setting : all_settings) keys.emplace_back(setting.key);
  return keys;
}

std::span<const std::string_view> setting_words(std::string_view key) {
  const auto words = find_setting(key)->words;
  return words != nullptr ? words() : std::span<const std::string_view>();
}

Result<LoadedSettings> load_settings(const std::string& path) {
  return read_or_start(path).map([&](const TomlFile& file) { return settings_in(file, path); });
}

Result<> change_settings(const std::string& path, std::span<const std::string> changes) {
  // Without the lock, one of two changes made at once would be lost.
  const File lock = lock_folder_of(path);
  auto file = read_or_start(path);
  if (!file) return Failed(file.error());
  for (const std::string& change : changes) {
    file = with_change(*file, path, change);
    if (!file) return Failed(file.error());
  }
  return replace_file(path, file->text).map_error([&](const Error& error) {
    return error.at(path);
  });
}

Result<> check_setting(std::string_view change) {
  return with_change({}, "", change).map([](const TomlFile&) {});
}

Result<> apply_setting(Settings& settings, std::string_view change) {
  const auto [key, value] = split_assignment(change);
  const Setting* setting = find_setting(key);
  if (setting == nullptr) return bad_input(unknown_setting(key));
  return setting->set(settings, value);
}

std::string settings_text(const Settings& settings) {
  std::string text;
  for (const Setting& setting : all_settings)
    text += fmt::format("{} = {}\n", setting.key, setting.toml(settings));
  return text;
}

}  // namespace ludo
