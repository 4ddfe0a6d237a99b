#include "game/library/solved_puzzles.hpp"

#include <filesystem>

#include "base/files/file.hpp"
#include "base/files/folders.hpp"
#include "base/text/encoding.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

constexpr std::size_t most_solved_bytes = 16 * megabyte;

/// An editor may have saved the file in an encoding to which a key can't be appended.
Result<> rewrite_as_plain_text(const std::string& path) {
  const std::string bytes = read_file(path, most_solved_bytes).value_or("");
  const std::string text = decode_text(bytes).value_or(bytes);
  return text == bytes ? Result<>() : replace_file(path, text);
}

}  // namespace

std::string solved_puzzles_path() {
  return data_folder() + "/solved-puzzles";
}

Result<std::unordered_set<std::string>> read_solved_puzzles(const std::string& path) {
  std::unordered_set<std::string> keys;
  if (std::error_code error; !std::filesystem::exists(path, error) && !error) return keys;
  const auto text = read_text_file(path, most_solved_bytes);
  if (!text) return failed_at(path, text.error());
  for (const std::string_view line : split(*text, '\n')) keys.emplace(trimmed(line));
  return keys;
}

// The line feed comes first, so that a key never joins a line that was left without one.
Result<> note_solved_puzzle(const std::string& path, const std::string& key) {
  return make_folders_for(path)
      .and_then([&] { return rewrite_as_plain_text(path); })
      .and_then([&] { return append_to_file(path, "\n" + key); })
      .map_error([&](const Error& error) { return error.at(path); });
}

}  // namespace ludo
