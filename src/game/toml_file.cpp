#include "game/toml_file.hpp"

#include <algorithm>
#include <optional>

#include <toml++/toml.h>

#include "base/encoding.hpp"
#include "base/file.hpp"
#include "base/text.hpp"
#include "base/translate.hpp"
#include "game/toml_text.hpp"

namespace ludo {
namespace {

std::optional<std::string> word_of(const toml::node& node) {
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* number = node.as_integer()) return std::to_string(number->get());
  if (const auto* number = node.as_floating_point()) return fmt::format("{}", number->get());
  if (const auto* truth = node.as_boolean()) return truth->get() ? "true" : "false";
  return std::nullopt;
}

TomlEntry entry_of(const toml::key& key, const toml::node& value) {
  TomlEntry entry{std::string(key.str()), key.source().begin.line};
  const auto add = [&](const toml::node& node) {
    if (auto word = word_of(node)) {
      entry.words.push_back(std::move(*word));
    } else {
      entry.shape = TomlEntry::Shape::other;
    }
  };
  if (const auto* list = value.as_array()) {
    entry.shape = TomlEntry::Shape::list;
    for (const toml::node& item : *list) add(item);
  } else {
    add(value);
  }
  return entry;
}

Result<toml::table> parse_toml(const std::string& text, const std::string& path) {
  if (const auto line = first_deep_line(text)) {
    return failed_at(file_line(path, *line), {tr("this is nested too deeply")});
  }
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    const std::size_t line = error.source().begin.line;
    const auto mended = mended_line(text, line);
    return failed_at(
        file_line(path, line),
        {mended ? tr("this is not TOML; write {line}", "line"_a = cut_to(*mended, 80))
                : tr("this is not TOML: {cause}", "cause"_a = cut_to(error.description(), 160))});
  }
}

}  // namespace

Result<std::vector<TomlEntry>> read_toml_file(const std::string& path) {
  const auto text = read_file(path, megabyte).and_then(decode_text);
  if (!text) return failed_at(path, text.error());
  auto table = parse_toml(*text, path);
  // Only a file that is not TOML as it stands is tidied, so that tidying can't change a meaning.
  if (!table) table = parse_toml(tidied_toml(*text), path);
  if (!table) return Failed(table.error());

  std::vector<TomlEntry> entries;
  for (const auto& [key, value] : *table) entries.push_back(entry_of(key, value));
  std::ranges::stable_sort(entries, {}, &TomlEntry::line);
  return entries;
}

}  // namespace ludo
