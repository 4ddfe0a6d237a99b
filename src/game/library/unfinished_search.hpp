#pragma once

#include <functional>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "game/library/library.hpp"

namespace ludo {

/// Looks for the unfinished game that was played last, behind any number of finished ones. Those go
/// into a cache, so that each is parsed only once.
class UnfinishedSearch {
public:
  /// Reads a save of Ludo or of Empires, and says whether its game can go on.
  using Test = std::function<Result<bool>(const std::string& path)>;

  UnfinishedSearch(const Library& library, Test is_unfinished);

  bool is_done() const { return found_ || next_ == saves_.size(); }
  /// Parses a few saves, so that a screen can answer in between.
  void step();
  std::size_t searched() const { return next_; }
  std::size_t total() const { return saves_.size(); }

  /// Its path.
  const std::optional<std::string>& found() const { return found_; }
  /// What is wrong with the folder, or with saves that are newer than the one found.
  const std::vector<Error>& faults() const { return faults_; }
  /// The first of them with no folder before its file's name, for a screen with little room.
  const std::string& short_fault() const { return short_fault_; }

private:
  void add_fault(const Error& fault, const std::string& path);
  void store_finished() const;

  Test is_unfinished_;
  std::string cache_file_;
  std::vector<ListedSave> saves_;
  std::size_t next_ = 0;
  std::unordered_set<std::string> finished_;  ///< keys
  int unstored_ = 0;                          ///< of those
  std::optional<std::string> found_;
  std::vector<Error> faults_;
  std::string short_fault_;
};

}  // namespace ludo
