#pragma once

#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "game/library/library.hpp"

namespace ludo {

/// Looks for the unfinished game that was played last, behind any number of finished games.
/// Finished saves go into a cache, so that each is parsed only once.
class UnfinishedSearch {
public:
  explicit UnfinishedSearch(const Library& library);
  UnfinishedSearch(const UnfinishedSearch&) = default;
  UnfinishedSearch& operator=(const UnfinishedSearch&) = default;
  virtual ~UnfinishedSearch() = default;

  bool is_done() const { return found_ || next_ == saves_.size(); }
  /// Parses a few saves, so that a screen can answer in between.
  void step();
  std::size_t searched() const { return next_; }
  const std::vector<ListedSave>& saves() const { return saves_; }

  /// The path of the game that was found.
  const std::optional<std::string>& found() const { return found_; }
  /// What is wrong with the folder, or with saves that are newer than the game found.
  const std::vector<Error>& faults() const { return faults_; }
  /// The first fault, with no folder before its file's name, for a screen with little room.
  const std::string& short_fault() const { return short_fault_; }

private:
  /// Reads a save, and says whether its game can go on.
  virtual Result<bool> is_unfinished(const std::string& path) = 0;
  void add_fault(const Error& fault, const std::string& path);
  void store_finished() const;

  std::string cache_file_;
  std::vector<ListedSave> saves_;
  std::size_t next_ = 0;
  std::unordered_set<std::string> finished_;  ///< the keys of finished saves
  int unstored_ = 0;                          ///< how many of those keys the cache file lacks
  std::optional<std::string> found_;
  std::vector<Error> faults_;
  std::string short_fault_;
};

/// The search for Ludo or for Empires, which keeps what a menu shows of the game that it finds.
template <class Found>
class SearchFor final : public UnfinishedSearch {
public:
  /// Reads a save, and returns nullopt if its game is finished.
  using Reader = Result<std::optional<Found>> (*)(const std::string& path);

  SearchFor(const Library& library, Reader read) : UnfinishedSearch(library), read_(read) {}

  const std::optional<Found>& game() const { return game_; }

private:
  Result<bool> is_unfinished(const std::string& path) override {
    return read_(path).map(
        [&](std::optional<Found>&& read) { return (game_ = std::move(read)).has_value(); });
  }

  Reader read_;
  std::optional<Found> game_;
};

}  // namespace ludo
