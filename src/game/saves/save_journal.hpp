// Starting and reopening the journal of a save, whether of Ludo or of Empires.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/files/journal.hpp"
#include "game/library/library.hpp"
#include "game/saves/save_lines.hpp"

namespace ludo {

/// Without a path, the game is saved in the library.
Result<Journal> start_journal(const Library& library, const std::optional<std::string>& path,
                              std::string text);

struct ResumeOptions {
  std::string path;
  /// `copy` or `copy_path` asks to go on from a copy, saved at `copy_path` or else in the library.
  bool copy = false;
  std::optional<std::string> copy_path = std::nullopt;
  /// Asked whether to go on from a copy when another program holds the file.
  std::function<bool()> offer_copy = [] { return false; };
};

struct SaveReading {
  SaveExtent extent;
  std::string header_of_copy;
};

struct ReopenedJournal {
  Journal journal;
  std::vector<std::string> notices;  ///< for the player to read before playing
};

/// `read` gets the file's text, and may refuse it; the file then stays as it is.
Result<ReopenedJournal> reopen_journal(
    const Library& library, const ResumeOptions& resume_options,
    const std::function<Result<SaveReading>(std::string_view text)>& read);

}  // namespace ludo
