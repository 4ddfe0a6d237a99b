#include "base/files/lock_file.hpp"

#include <cerrno>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/text/translate.hpp"

namespace ludo {

Result<LockFile> LockFile::take(std::string path) {
  File file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  if (!file.is_open()) {
    return bad_input(tr("can't be written: {cause}", "cause"_a = system_message(errno)));
  }
  if (flock(file.descriptor(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    return failure(tr("another ludo is writing it"));
  }
  return LockFile(std::move(path), std::move(file));
}

// A file that is not empty is no lock file, but somebody's own file of that name.
LockFile::~LockFile() {
  if (file_.is_open() && lseek(file_.descriptor(), 0, SEEK_END) == 0) unlink(path_.c_str());
}

}  // namespace ludo
