// Files by their descriptors. Errors name the cause; the caller adds the file's name.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "base/error.hpp"

namespace ludo {

inline constexpr std::size_t kilobyte = 1024;
inline constexpr std::size_t megabyte = 1024 * kilobyte;

/// Owns a file descriptor.
class File {
public:
  File() = default;
  explicit File(int descriptor) : descriptor_(descriptor) {}
  File(File&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  File& operator=(File&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
  }
  ~File();

  bool is_open() const { return descriptor_ >= 0; }
  int descriptor() const { return descriptor_; }

private:
  int descriptor_ = -1;
};

/// Waits for at least one byte, and returns what there is; nothing at the end of input.
Result<std::string> read_some(int descriptor);

/// Whether a read would return at once.
bool has_input(int descriptor);

/// "can't be read", and the words for that errno.
Failed unreadable(int code);

/// Reads to the end of input, or fails beyond `most_bytes`, which is a whole number of megabytes.
Result<std::string> read_rest(int descriptor, std::size_t most_bytes);
Result<std::string> read_file(const std::string& path, std::size_t most_bytes);

Result<> write_all(int descriptor, std::string_view bytes);
/// Waits until what was written is on the disk. Returns the errno of a failure, or 0.
int sync_to_disk(int descriptor);
/// In one write, so that two programs' lines don't mix. A new file is for its owner's eyes only.
Result<> append_to_file(const std::string& path, std::string_view bytes);

/// Raises the limit on open file descriptors as near to `wanted` as allowed. Returns the new limit.
std::size_t allow_open_files(std::size_t wanted);

}  // namespace ludo
