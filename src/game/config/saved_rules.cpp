#include "game/config/saved_rules.hpp"

#include <algorithm>
#include <filesystem>

#include "base/files/folders.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/config/rule_file.hpp"
#include "rules/presets.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

constexpr std::string_view rules_extension = ".toml";

std::string rules_folder() {
  return config_folder() + "/rules";
}

std::string rules_path_for(const std::string& name) {
  return fmt::format("{}/{}{}", rules_folder(), name, rules_extension);
}

Result<> check_rules_name(const std::string& name, bool has_file) {
  if (name.empty()) return bad_input(tr("the rules need a name"));
  if (const Preset* preset = find_preset(name);
      preset != nullptr && !(preset->is_added && has_file))
    return bad_input(tr("{word} is a preset; choose another name", "word"_a = in_quotes(name)));
  // Otherwise the name could not be told from a file's path or a house rule.
  if (is_rule_path(name) || name.find('=') != std::string::npos)
    return bad_input(tr("a name for rules can't have any of / . = in it"));
  return {};
}

}  // namespace

std::vector<std::string> saved_rules_names() {
  std::vector<std::string> names;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(rules_folder(), ignored)) {
    std::string name = entry.path().stem().string();
    if (entry.path().extension() == rules_extension && entry.is_regular_file(ignored) &&
        check_rules_name(name, true)) {
      names.push_back(std::move(name));
    }
  }
  std::ranges::sort(names, {}, case_folded);
  return names;
}

std::optional<std::string> saved_rules_path(std::string_view name) {
  for (const std::string& saved : saved_rules_names()) {
    if (case_folded(saved) == case_folded(trimmed(name))) return rules_path_for(saved);
  }
  return std::nullopt;
}

std::vector<RulesName> all_rules_names() {
  std::vector<RulesName> all;
  const std::vector<std::string> saved = saved_rules_names();
  for (const Preset& preset : all_presets()) {
    if (std::ranges::count(saved, preset.name, case_folded) == 0)
      all.push_back({std::string(preset.name), translated(preset.summary)});
  }
  for (const std::string& name : saved) all.push_back({name, tr("Your own rules.")});
  return all;
}

Result<> save_rules(const std::string& name, const Rules& rules) {
  const auto known = saved_rules_path(name);
  if (auto fit = check_rules_name(name, known.has_value()); !fit) return fit;
  const std::string path = known.value_or(rules_path_for(name));
  return replace_file(path, rule_file_text(rules)).map_error([&](const Error& error) {
    return error.at(path);
  });
}

}  // namespace ludo
