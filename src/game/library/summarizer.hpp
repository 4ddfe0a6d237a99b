// The summaries of a library's games.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "game/library/library.hpp"
#include "game/library/summary_cache.hpp"

namespace ludo {

struct ListedGame {
  ListedSave save;
  Result<Summary> summary;  ///< or why the file can't be read
};

/// The library of one kind of game, and the way to summarize its saves.
struct SaveSource {
  Library library;
  std::function<Result<Summary>(const ListedSave&)> summarize;
};

SaveSource ludo_source(const Library& library = Library());

/// The saves of all the sources, the last played first.
Result<std::vector<ListedSave>> list_saves(const std::vector<SaveSource>& sources);

/// Goes through the saves a few at a time, so that a screen can answer in between. Only files that
/// the cache doesn't know are parsed, and the cache is stored even if the summarizer ends early.
class Summarizer {
public:
  /// The saves are those of list_saves().
  Summarizer(const std::vector<SaveSource>& sources, std::vector<ListedSave> saves);
  Summarizer(const Summarizer&) = delete;
  Summarizer& operator=(const Summarizer&) = delete;
  ~Summarizer();

  bool is_done() const { return next_ == saves_.size(); }
  /// Summarizes the next saves in order: a save that must be parsed takes about 1 ms.
  std::vector<ListedGame> step(int most_parsed = 10);

private:
  struct CachedSource : SaveSource {
    SummaryCache cache = {};
    bool has_changed = false;
  };

  std::vector<CachedSource> sources_;
  std::vector<ListedSave> saves_;
  std::size_t next_ = 0;
};

/// All the sources' games, the last played first.
Result<std::vector<ListedGame>> summarize_all(const std::vector<SaveSource>& sources);

/// For each game that can't be read, it adds a warning that the game is not counted.
std::vector<Summary> readable_summaries(std::vector<ListedGame> games,
                                        std::vector<std::string>& warnings);

}  // namespace ludo
