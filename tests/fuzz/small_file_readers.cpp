// The small files beside the saves, and the catalogues of translations.
#include <functional>

#include <fmt/format.h>

#include "base/text/catalogue.hpp"
#include "base/text/plural_rule.hpp"
#include "base/timestamp.hpp"
#include "fuzz/readers.hpp"
#include "game/library/recent_games.hpp"
#include "game/library/solved_puzzles.hpp"
#include "game/library/summary_cache.hpp"
#include "support/games.hpp"
#include "support/temp_folder.hpp"

namespace ludo::test {
namespace {

constexpr std::array counts_to_try{0L, 1L, 2L, 5L, 23L, 1'000'000L, -1L};

const Game& finished_game() {
  static const Game game = game_won_by(Colour::red, setup_of("kids pawns=1", "human:Ada,easy"));
  return game;
}

/// The bytes are the log of play times, the cache of finished games, and a save's first lines.
bool try_library(const TempFolder& folder, std::string_view bytes) {
  static const std::string unfinished = save_text(Game(finished_game().setup()));
  folder.write("games/a.jsonl", unfinished);
  folder.write("games/b.jsonl", "no save " + std::string(bytes));
  folder.write("games.played", bytes);
  folder.write("cache.finished", bytes);
  auto search = search_for_unfinished(Library(folder / "games", folder / "cache"));
  while (!search.is_done()) search.step();
  insist(search.saves().size() == 2 && search.found(), "no game is hidden");
  bool has_time = false;
  for (const ListedSave& save : search.saves()) {
    const std::string time = local_time(save.played, "%Y-%m-%d %H:%M");
    insist(printable(time) == time, "a time is fit to be shown");
    has_time = has_time || (save.path.ends_with("/b.jsonl") && !time.empty());
  }
  return has_time;
}

bool try_solved_puzzles(const TempFolder& folder, std::string_view bytes) {
  const std::string path = folder.write("solved", bytes);
  const auto before = read_solved_puzzles(path);
  if (!accepted(before)) return false;
  const auto after =
      note_solved_puzzle(path, "key").and_then([&] { return read_solved_puzzles(path); });
  insist(after && after->contains("key"), "a solved puzzle is noted");
  for (const std::string& key : *before)
    insist(key.empty() || after->contains(key), "the others stay solved");
  return true;
}

/// No fuzzer guesses a checksum. So the bytes flip bits in the body of a true cache, and the
/// checksum, which ends the first line, is made anew.
bool try_summary_cache(const TempFolder& folder, std::string_view bytes) {
  static const std::string stored = [&] {
    const Summary summary = summary_of({new_header(finished_game().setup()), finished_game()});
    store_summaries(folder / "summaries", {{"key", summary}});
    return contents_of(folder / "summaries");
  }();
  const std::size_t line_end = stored.find('\n');
  std::string body = stored.substr(line_end + 1);
  body.resize(std::max(body.size(), bytes.size()));
  for (std::size_t i = 0; i < bytes.size(); ++i) body[i] = static_cast<char>(body[i] ^ bytes[i]);

  const std::string damaged = stored.substr(0, line_end + 1) + body;
  insist(damaged == stored || load_summaries(folder.write("summaries", damaged)).empty(),
         "no damaged figure gets through");
  const std::string path = folder.write(
      "summaries", fmt::format("{} {:x}\n{}", stored.substr(0, stored.rfind(' ', line_end)),
                               std::hash<std::string>()(body), body));
  return !load_summaries(path).empty();
}

bool try_catalogue(std::string_view bytes) {
  const auto catalogue = Catalogue::parse(bytes);
  if (!catalogue) return false;
  const auto check = [](std::optional<std::string_view> found) {
    insist(!found || (is_utf8(*found) && found->find('\0') == std::string_view::npos),
           "a translation is one text in UTF-8");
  };
  for (const char* english : {"", "red", "pawn"}) {
    check(catalogue->find(english));
    for (const long count : counts_to_try) check(catalogue->find(english, count));
  }
  return true;
}

/// Accepts a rule that tells one from many.
bool try_plural_rule(std::string_view rule) {
  for (const long count : counts_to_try)
    insist(plural_form(rule, count) == plural_form(rule, -count), "a count's sign is ignored");
  return plural_form(rule, 1) != plural_form(rule, 5);
}

}  // namespace

// A letter that says which file follows.
bool try_small_files(std::string_view bytes) {
  static const TempFolder folder;
  if (bytes.empty()) return false;
  const std::string_view file = bytes.substr(1);
  switch (bytes.front()) {
    case 'l': return try_library(folder, file);
    case 's': return try_solved_puzzles(folder, file);
    case 'c': return try_summary_cache(folder, file);
    case 'm': return try_catalogue(file);
    case 'p': return try_plural_rule(file);
    default: return false;
  }
}

}  // namespace ludo::test
