// A file of lines that is only appended to, by one program at a time.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/files/file.hpp"
#include "base/files/syncer.hpp"

namespace ludo {

/// An existing journal, read and, if possible, locked for us.
struct ClaimedFile {
  enum class Access : std::uint8_t { ours, held_by_another, read_only };

  Access access;
  File file;
  std::string bytes;
};

Result<ClaimedFile> claim_file(const std::string& path, std::size_t most_bytes);

/// A journal keeps its whole text in memory, so a write that fails loses nothing: the file keeps
/// its last whole line, and the next append tries all the rest again.
class Journal {
public:
  /// Refuses a path that holds anything. A file that merely can't be written shows in
  /// write_error().
  static Result<Journal> start(std::string path, std::string text);
  /// Goes on with a claimed file whose access is `ours`, after its first `keep` bytes.
  static Journal resume(std::string path, ClaimedFile claimed, std::size_t keep);

  Journal(Journal&&) = default;
  /// Assignment would close a file that is still being synced.
  Journal& operator=(Journal&&) = delete;
  ~Journal();

  /// The path at which the journal goes on if something else takes its file's place.
  void set_fallback_path(std::string path) { fallback_path_ = std::move(path); }
  /// The listener gets the path when the journal is destroyed, if a line was appended.
  void when_closed(std::function<void(const std::string&)> listener) {
    on_close_ = std::move(listener);
  }
  bool used_fallback_path() const { return path_ == fallback_path_; }

  void reserve(std::size_t bytes) { text_.reserve(bytes); }
  /// When this returns, the line has reached the system, unless there is write_error().
  void append(std::string_view line);
  /// Like append(), but the line is written only with the next, or at flush().
  void hold(std::string_view line);
  /// Tries again to write what is not written.
  void flush();
  /// Removes the file that start() made.
  void discard();

  const std::string& path() const { return path_; }
  bool is_written() const { return written_ == text_.size(); }
  const std::string& text() const { return text_; }
  /// Why the file lags behind text(), while it does.
  const std::optional<std::string>& write_error() const { return write_error_; }

private:
  Journal(std::string path, std::string text) : path_(std::move(path)), text_(std::move(text)) {}

  bool was_tampered_with() const;
  Result<> create();
  void attach_file(File file);
  void close_file();
  Result<> write_rest();

  std::string path_;
  std::optional<std::string> fallback_path_;
  std::function<void(const std::string&)> on_close_;
  bool has_grown_ = false;
  std::string text_;
  std::size_t written_ = 0;
  std::optional<std::string> write_error_;
  File file_;
  std::unique_ptr<Syncer> syncer_;  // after the file, so that the syncer is destroyed first
};

}  // namespace ludo
