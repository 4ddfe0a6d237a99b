#include "game/config/rule_file.hpp"

#include <algorithm>
#include <filesystem>

#include "base/files/folders.hpp"
#include "base/formats/read_values.hpp"
#include "base/formats/rules_builder.hpp"
#include "base/formats/toml_file.hpp"
#include "base/text/suggest.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/config/saved_rules.hpp"
#include "rules/presets.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

bool is_base(const TomlEntry& entry) {
  return same_word(entry.key, "base");
}

Result<Rules> base_of(const std::vector<TomlEntry>& entries, const std::string& path) {
  const auto base = std::ranges::find_if(entries, is_base);
  if (base == entries.end()) return Rules{};
  const std::string place = file_line(path, base->line);
  if (base->shape != TomlEntry::Shape::single) {
    return failed_at(place, {tr("base takes the name of one preset")});
  }
  return named_preset(base->words.front()).map_error([&](const Error& error) {
    return error.at(place);
  });
}

Result<> set_entry(RulesBuilder& builder, const TomlEntry& entry, const std::string& place) {
  switch (entry.shape) {
    case TomlEntry::Shape::single: return builder.set(entry.key, entry.words.front(), place);
    case TomlEntry::Shape::list: return builder.set(entry.key, entry.words, place);
    case TomlEntry::Shape::other: break;
  }
  return failed_at(
      place,
      {tr("{word} is not an option with a plain value; a rule file has only lines like pawns = 2",
          "word"_a = in_quotes(entry.key))});
}

Result<RulesBuilder> read_rule_file(const std::string& path) {
  const auto file = read_toml_file(path);
  if (!file) return Failed(file.error());
  for (const TomlEntry& entry : file->entries) {
    if (entry.fault) return Failed(*entry.fault);
  }
  const auto base = base_of(file->entries, path);
  if (!base) return Failed(base.error());

  RulesBuilder builder(*base);

  for (const TomlEntry& entry : file->entries) {
    const std::string place = file_line(path, entry.line);
    if (is_base(entry)) continue;
    if (auto done = set_entry(builder, entry, place); !done) return Failed(done.error());
  }
  return builder;
}

bool names_a_file(const std::string& source) {
  std::error_code ignored;
  return is_rule_path(source) || std::filesystem::exists(source, ignored);
}

/// Saved rules or a file may have had an added preset's name first.
const Preset* unhidden_preset(const std::string& source) {
  const Preset* preset = find_preset(trimmed(source));
  std::error_code ignored;
  const bool is_hidden =
      preset != nullptr && preset->is_added &&
      (saved_rules_path(source) || std::filesystem::is_regular_file(source, ignored));
  return is_hidden ? nullptr : preset;
}

std::string toml_value(const Rules& rules, const Option& option) {
  std::vector<std::string> items = option_words(rules, option);
  for (std::string& item : items) {
    if (!option.is_truth() && !parse_int(item)) item = toml_string(item);
  }
  return option.is_list() ? fmt::format("[{}]", joined(items, ", ")) : items.front();
}

}  // namespace

Result<Rules> named_preset(std::string_view name) {
  if (const auto rules = preset_rules(trimmed(name))) return *rules;
  std::vector<std::string> names;
  for (const Preset& preset : all_presets()) names.emplace_back(preset.name);
  return bad_input(tr("unknown rules {word}; {cure}", "word"_a = in_quotes(name),
                      "cure"_a = suggestion_for(name, names)));
}

bool is_rule_path(std::string_view source) {
  return source.find_first_of("/.") != std::string_view::npos;
}

Result<Variant> load_variant(const std::string& source, std::span<const std::string> house_rules) {
  const Preset* preset = unhidden_preset(source);
  const std::string path =
      preset != nullptr ? source : saved_rules_path(source).value_or(expand_home(source));
  auto builder =
      preset == nullptr && names_a_file(path)
          ? read_rule_file(path)
          : named_preset(source).map([](const Rules& rules) { return RulesBuilder(rules); });
  if (!builder) return Failed(builder.error());

  for (const std::string& typed : house_rules) {
    const auto [key, value] = split_assignment(typed);
    if (auto done = builder->set(key, value, "--set"); !done) return Failed(done.error());
  }
  return builder->finish().map([&](const Rules& rules) {
    return preset != nullptr
               ? Variant{std::string(preset->name), rules}
               : own_variant(printable(std::filesystem::path(path).stem().string()), rules);
  });
}

std::string rule_file_text(const Rules& rules) {
  std::string text;
  const auto comment = [&](const std::string& sentence) {
    for (const std::string& line : wrapped(sentence, 76)) text += "# " + line + "\n";
  };
  comment(tr("Rules for ludo. Edit this file, then play it with: ludo play --rules FILE"));
  for (const Option& option : all_options()) {
    text += "\n";
    comment(translated(option.help));
    comment(tr("It takes {values}.", "values"_a = accepted_values(option)));
    text += fmt::format("{} = {}\n", option.name, toml_value(rules, option));
  }
  return text;
}

}  // namespace ludo
