#include "base/formats/toml_file.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <span>
#include <sstream>
#include <utility>

#include <toml++/toml.h>

#include "base/files/file.hpp"
#include "base/formats/toml_text.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

std::optional<std::string> word_of(const toml::node& node) {
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* number = node.as_integer()) return std::to_string(number->get());
  if (const auto* number = node.as_floating_point()) return fmt::format("{}", number->get());
  if (const auto* truth = node.as_boolean()) return truth->get() ? "true" : "false";
  return std::nullopt;
}

void add_inner_keys(std::vector<std::string>& keys, const toml::node& node) {
  if (const auto* table = node.as_table()) {
    for (const auto& [key, value] : *table) {
      keys.emplace_back(key.str());
      add_inner_keys(keys, value);
    }
  } else if (const auto* list = node.as_array()) {
    for (const toml::node& item : *list) add_inner_keys(keys, item);
  }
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
  add_inner_keys(entry.inner_keys, value);
  return entry;
}

/// Turns the parser's lines and columns, which count characters from 1, into offsets.
class Offsets {
public:
  explicit Offsets(std::string_view text) : text_(text) {
    for (std::size_t i = 0; i < text.size(); ++i) {
      if (text[i] == '\n') line_starts_.push_back(i + 1);
    }
  }

  std::size_t of(toml::source_position position) const {
    if (position.line == 0 || position.line > line_starts_.size()) return text_.size();
    std::size_t offset = line_starts_[position.line - 1];
    for (std::size_t column = 1; column < position.column && offset < text_.size(); ++column) {
      ++offset;
      while (offset < text_.size() && (text_[offset] & 0xC0) == 0x80) ++offset;
    }
    return offset;
  }

private:
  std::string_view text_;
  std::vector<std::size_t> line_starts_{0};
};

/// Lines `first` to `last` as an entry that can't be read. A comment at their end is left out.
TomlEntry faulty_entry(std::string_view text, std::size_t first, std::size_t last, Error fault) {
  const Offsets offsets(text);
  const auto line_at = [&](std::size_t line) {
    const std::size_t begin = offsets.of({static_cast<toml::source_index>(line), 1});
    const std::string_view whole = text.substr(begin, text.find('\n', begin) - begin);
    // Between triple quotes, a line that begins with # is no comment.
    return without_comment(whole).empty() ? whole : without_comment(whole);
  };
  return {.key = key_in(line_at(first)),
          .line = first,
          .shape = TomlEntry::Shape::other,
          .value_begin = static_cast<std::size_t>(line_at(first).data() - text.data()),
          .value_end = line_at(last).data() - text.data() + line_at(last).size(),
          .fault = std::move(fault)};
}

/// A bad line below a heading belongs to the heading's TOML table, and sets no key of ours.
void forget_keys_in_tables(TomlFile& file) {
  bool is_in_table = false;
  for (TomlEntry& entry : file.entries) {
    const std::string_view line =
        std::string_view(file.text).substr(file.text.rfind('\n', entry.value_begin) + 1);
    if (entry.fault && is_in_table) entry.key.clear();
    is_in_table = is_in_table || (!entry.fault && trimmed(line).starts_with('['));
  }
}

/// Gives a fault to each repeat of a key. TOML tells `pawns` from `Pawns`, and we don't.
void mark_repeats(TomlFile& file, const std::string& path) {
  std::map<std::string, std::size_t> lines;
  for (TomlEntry& entry : file.entries) {
    const std::string key = folded(trimmed(entry.key));
    if (const auto first = lines.find(key); first != lines.end()) {
      const Error repeat{tr("{word} is already set on line {line}", "word"_a = in_quotes(entry.key),
                            "line"_a = first->second)};
      if (!entry.fault) {
        entry.value_begin = file.text.rfind('\n', entry.value_begin) + 1;
        entry.shape = TomlEntry::Shape::other;
      }
      entry.fault = repeat.at(file_line(path, entry.line));
    } else if (!entry.fault) {
      lines.emplace(key, entry.line);
    }
  }
}

std::string describe_syntax(std::string_view text, std::size_t line, std::string_view cause) {
  const auto lines = split(text, '\n');
  const std::string_view written = line >= 1 && line <= lines.size() ? lines[line - 1] : "";
  const auto slip = slip_in(written);
  if (const auto mended = slip ? std::nullopt : mended_line(text, line))
    return tr("this is not TOML; write {line}", "line"_a = cut_to(*mended, 80));
  if (!slip && has_lone_quote(written)) return tr("this is not TOML: a quote is missing");
  return tr("this is not TOML: {cause}", "cause"_a = slip.value_or(cut_to(cause, 160)));
}

/// The parsed TOML table, or else an entry for the first line that is not TOML.
tl::expected<toml::table, TomlEntry> parse_toml(std::string_view written, const std::string& path) {
  // TOML forbids control characters and broken UTF-8 even in a comment, where they mean nothing.
  const std::string text = with_blank_comments(written);
  const auto fault_at = [&](std::size_t first, std::size_t last, std::string cause) {
    return tl::unexpected(
        faulty_entry(text, first, last, Error{std::move(cause)}.at(file_line(path, first))));
  };
  if (const auto line = first_deep_line(text))
    return fault_at(*line, *line, tr("this is nested too deeply"));
  // The parser decodes ahead, and would blame a sound line before this one.
  for (std::size_t line = 1; const std::string_view each : split(text, '\n')) {
    if (!is_utf8(each)) return fault_at(line, line, tr("this line is not readable text"));
    ++line;
  }
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    const std::size_t line = error.source().begin.line;
    // The parser blames the line on which it gave up, which may be the file's last.
    if (const auto first = line_of_endless_string(text); first && *first <= line)
      return fault_at(*first, *first, tr("this is not TOML: a quote is missing"));
    const auto list = list_open_at(text, line);
    if (!list) return fault_at(line, line, describe_syntax(text, line, error.description()));
    return fault_at(list->first_line, list->last_line,
                    tr("this is not TOML: the list lacks a comma, quotes or its closing ]"));
  }
}

}  // namespace

Result<TomlFile> read_toml_file(const std::string& path) {
  auto text = read_text_file(path, megabyte);
  if (!text) return failed_at(path, text.error());
  if (text->find('\0') != std::string::npos)
    return failed_at(path, {tr("this is not a text file")});
  return parse_toml_file(std::move(*text), path);
}

Result<TomlFile> parse_toml_file(std::string text, const std::string& path) {
  constexpr std::size_t most_faults = 16;
  auto table = parse_toml(text, path);
  // Only a file that is not TOML as it stands is tidied, so that tidying can't change a meaning.
  if (!table) {
    text = tidied_toml(std::move(text));
    table = parse_toml(text, path);
  }
  TomlFile file{text, {}};
  // Spaces take the place of each bad line, so that the offsets of the rest hold.
  for (; !table; table = parse_toml(text, path)) {
    const TomlEntry& bad = file.entries.emplace_back(table.error());
    const std::size_t length = bad.value_end - bad.value_begin;
    if (length == 0 || file.entries.size() > most_faults)
      return Failed(*file.entries.front().fault);
    for (char& letter : std::span(text).subspan(bad.value_begin, length))
      letter = letter == '\n' ? '\n' : ' ';
  }

  const Offsets offsets(text);
  for (const auto& [key, value] : *table) {
    TomlEntry& entry = file.entries.emplace_back(entry_of(key, value));
    entry.value_begin = offsets.of(value.source().begin);
    entry.value_end = offsets.of(value.source().end);
  }
  std::ranges::stable_sort(file.entries, {}, &TomlEntry::line);
  forget_keys_in_tables(file);
  mark_repeats(file, path);
  return file;
}

std::string text_with_value(const TomlFile& file, std::string_view key, const std::string& value) {
  std::string text = file.text.empty() || file.text.ends_with('\n') ? file.text : file.text + "\n";
  const auto is_plain = [](const TomlEntry& entry) {
    return entry.shape != TomlEntry::Shape::other;
  };
  const auto has_key = [&](const TomlEntry& entry) { return same_word(trimmed(entry.key), key); };
  const auto replaced = std::ranges::find_if(file.entries, [&](const TomlEntry& entry) {
    return has_key(entry) && is_plain(entry) &&
           text.find('\n', entry.value_begin) >= entry.value_end;
  });
  bool is_set = replaced != file.entries.end();
  const Offsets offsets(file.text);
  std::size_t next = text.size();
  // From the end, so that the offsets that are still needed hold.
  for (std::size_t i = file.entries.size(); i-- > 0;) {
    const TomlEntry& entry = file.entries[i];
    const std::size_t begin = offsets.of({static_cast<toml::source_index>(entry.line), 1});
    const bool is_table = !entry.fault && !entry.inner_keys.empty();
    const std::size_t end = is_table ? next : text.find('\n', entry.value_end) + 1;
    // A new key goes after the last plain key: further down it might fall into a TOML table.
    if (is_plain(entry) && !std::exchange(is_set, true))
      text.insert(end, fmt::format("{} = {}\n", key, value));
    if (replaced != file.entries.end() && &entry == &*replaced) {
      text.replace(entry.value_begin, entry.value_end - entry.value_begin, value);
    } else if (has_key(entry)) {
      text.replace(begin, end - begin, as_comments(text.substr(begin, end - begin)));
    }
    next = begin;
  }
  return is_set ? text : fmt::format("{} = {}\n{}", key, value, text);
}

std::string toml_string(std::string_view text) {
  std::ostringstream out;
  const toml::value<std::string> value{printable(text)};
  out << toml::toml_formatter(value, toml::format_flags::allow_unicode_strings);
  return out.str();
}

}  // namespace ludo
