#include "base/files/file.hpp"

#include <algorithm>
#include <cerrno>

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text/translate.hpp"

namespace ludo {
namespace {

/// Whether a call that just failed is worth repeating. Another program may have left a shared
/// terminal or pipe non-blocking; then this waits until it is ready.
bool should_retry(int descriptor, short readiness) {
  if (errno == EINTR) return true;
  if (errno != EAGAIN) return false;
  pollfd wanted{descriptor, readiness, 0};
  poll(&wanted, 1, -1);
  return true;
}

Failed too_large(std::size_t most_bytes) {
  return bad_input(tr("the file is larger than {size} MB", "size"_a = most_bytes / megabyte));
}

}  // namespace

Failed unreadable(int code) {
  return bad_input(tr("can't be read: {cause}", "cause"_a = system_message(code)));
}

File::~File() {
  if (is_open()) close(descriptor_);
}

Result<std::string> read_some(int descriptor) {
  std::string bytes(64 * kilobyte, '\0');
  while (true) {
    const ssize_t count = read(descriptor, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.resize(count);
      return bytes;
    }
    if (!should_retry(descriptor, POLLIN)) return unreadable(errno);
  }
}

bool has_input(int descriptor) {
  pollfd wanted{descriptor, POLLIN, 0};
  return poll(&wanted, 1, 0) > 0;
}

Result<std::string> read_rest(int descriptor, std::size_t most_bytes) {
  std::string bytes;
  struct stat status{};
  if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
    if (std::cmp_greater(status.st_size, most_bytes)) return too_large(most_bytes);
    bytes.reserve(status.st_size);
  }
  while (true) {
    const auto more = read_some(descriptor);
    if (!more) return Failed(more.error());
    if (more->empty()) return bytes;
    if (bytes.size() + more->size() > most_bytes) return too_large(most_bytes);
    bytes += *more;
  }
}

Result<std::string> read_file(const std::string& path, std::size_t most_bytes) {
  const File file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file.is_open()) return unreadable(errno);
  return read_rest(file.descriptor(), most_bytes);
}

Result<> write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(count);
    } else if (!should_retry(descriptor, POLLOUT)) {
      return failure(system_message(errno));
    }
  }
  return {};
}

int sync_to_disk(int descriptor) {
  // EINVAL: this file system has nothing to sync.
  return fsync(descriptor) == 0 || errno == EINVAL ? 0 : errno;
}

Result<> append_to_file(const std::string& path, std::string_view bytes) {
  constexpr mode_t owner = 0600;
  const File file(open(path.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, owner));
  return file.is_open() ? write_all(file.descriptor(), bytes) : failure(system_message(errno));
}

std::size_t allow_open_files(std::size_t wanted) {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(wanted, files.rlim_max));
  setrlimit(RLIMIT_NOFILE, &files);
  getrlimit(RLIMIT_NOFILE, &files);
  return files.rlim_cur;
}

}  // namespace ludo
