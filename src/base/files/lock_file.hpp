#pragma once

#include <string>

#include "base/error.hpp"
#include "base/files/file.hpp"

namespace ludo {

/// Keeps other programs from a file that is replaced again and again, and so can't hold a lock
/// itself. A lock file that a crash left behind holds nobody up.
class LockFile {
public:
  /// Errors speak of the file that is being guarded.
  static Result<LockFile> take(std::string path);

  LockFile(LockFile&&) = default;
  LockFile& operator=(LockFile&&) = delete;
  ~LockFile();

private:
  LockFile(std::string path, File file) : path_(std::move(path)), file_(std::move(file)) {}

  std::string path_;
  File file_;
};

}  // namespace ludo
