#include "game/library/solved_puzzles.hpp"

#include <filesystem>

#include "base/files/file.hpp"
#include "base/files/folders.hpp"
#include "base/text/encoding.hpp"
#include "rules/words.hpp"

namespace ludo {

std::string solved_puzzles_path() {
  return data_folder() + "/solved-puzzles";
}

Result<std::unordered_set<std::string>> read_solved_puzzles(const std::string& path) {
  std::unordered_set<std::string> keys;
  if (std::error_code error; !std::filesystem::exists(path, error) && !error) return keys;
  const auto text = read_file(path, 16 * megabyte).and_then(decode_text);
  if (!text) return failed_at(path, text.error());
  for (const std::string_view line : split(*text, '\n')) keys.emplace(trimmed(line));
  return keys;
}

// The line feed comes first, so that a key never joins a line that was left without one.
Result<> note_solved_puzzle(const std::string& path, const std::string& key) {
  return make_folders_for(path)
      .and_then([&] { return append_to_file(path, "\n" + key); })
      .map_error([&](const Error& error) { return error.at(path); });
}

}  // namespace ludo
