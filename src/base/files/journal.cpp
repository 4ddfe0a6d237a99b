#include "base/files/journal.hpp"

#include <cerrno>
#include <filesystem>
#include <tuple>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/files/folders.hpp"
#include "base/text/translate.hpp"

namespace ludo {
namespace {

/// Tries to lock the file. The system drops a lock when its holder dies, so no lock is ever stale.
/// On a file system without locks, play goes on unlocked.
bool is_held_by_another(const File& file) {
  return flock(file.descriptor(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

bool is_regular(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored);
}

struct stat status_of(const File& file) {
  struct stat status{};
  fstat(file.descriptor(), &status);
  return status;
}

}  // namespace

Result<ClaimedFile> claim_file(const std::string& path, std::size_t most_bytes) {
  using enum ClaimedFile::Access;
  File file(is_regular(path) ? open(path.c_str(), O_RDWR | O_CLOEXEC) : -1);
  auto access = read_only;
  if (file.is_open()) access = is_held_by_another(file) ? held_by_another : ours;
  auto bytes =
      file.is_open() ? read_rest(file.descriptor(), most_bytes) : read_file(path, most_bytes);
  if (!bytes) return Failed(bytes.error());
  return ClaimedFile{access, std::move(file), std::move(*bytes)};
}

Result<Journal> Journal::start(std::string path, std::string text) {
  Journal journal(std::move(path), std::move(text));
  const auto created = journal.create();
  if (!created && created.error().kind == Error::Kind::bad_input) return Failed(created.error());
  journal.flush();
  return journal;
}

Journal Journal::resume(std::string path, ClaimedFile claimed, std::size_t keep) {
  claimed.bytes.resize(keep);
  Journal journal(std::move(path), std::move(claimed.bytes));
  journal.attach_file(std::move(claimed.file));
  journal.written_ = keep;
  // If this fails, the next append finds the file tampered with.
  std::ignore = ftruncate(journal.file_.descriptor(), static_cast<off_t>(keep));
  return journal;
}

Journal::~Journal() {
  if (on_close_ && has_grown_ && file_.is_open()) on_close_(path_);
}

void Journal::append(std::string_view line) {
  hold(line);
  flush();
}

void Journal::hold(std::string_view line) {
  has_grown_ = true;
  if (!text_.ends_with('\n') && !text_.ends_with('\r')) text_ += '\n';
  text_.append(line) += '\n';
}

void Journal::flush() {
  if (file_.is_open() && was_tampered_with()) close_file();
  auto done = file_.is_open() ? Result<>() : create();
  if (!done && done.error().kind == Error::Kind::bad_input && fallback_path_) {
    path_ = *fallback_path_;
    done = create();
  }
  if (done) done = write_rest();
  write_error_ = done ? std::nullopt : std::optional(done.error().message);
  // An empty file would pass for a damaged game.
  if (!done && file_.is_open() && status_of(file_).st_size == 0) discard();
}

void Journal::discard() {
  if (file_.is_open()) unlink(path_.c_str());
  close_file();
}

// Whether the file was deleted, replaced by an editor, or written to by something else.
bool Journal::was_tampered_with() const {
  const struct stat status = status_of(file_);
  return status.st_nlink == 0 || std::cmp_not_equal(status.st_size, written_);
}

Result<> Journal::create() {
  if (auto made = make_folders_for(path_); !made) return made;
  constexpr mode_t anyone = 0666;
  File file(open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, anyone));
  if (!file.is_open() && errno != EEXIST) return failure(system_message(errno));
  if (file.is_open() && !is_held_by_another(file)) {
    attach_file(std::move(file));
    return {};
  }
  // A file that holds only a beginning of our text, or nothing, has nothing to lose.
  auto claimed = is_regular(path_) ? claim_file(path_, text_.size()) : bad_input({});
  if (!claimed || claimed->access != ClaimedFile::Access::ours ||
      !text_.starts_with(claimed->bytes)) {
    return bad_input(tr("another file has that name"));
  }
  attach_file(std::move(claimed->file));
  return {};
}

void Journal::attach_file(File file) {
  file_ = std::move(file);

  syncer_ = std::make_unique<Syncer>(file_, open_folder_of(path_));
}

void Journal::close_file() {
  syncer_.reset();
  file_ = File();
  written_ = 0;
}

Result<> Journal::write_rest() {
  if (const int error = syncer_->take_error(); error != 0) {
    // The system may have dropped what it could not sync, so the whole text is written again.
    close_file();
    return failure(system_message(error));
  }
  // flush() has just checked the size, unless the file is newly attached.
  const off_t size = written_ > 0 ? static_cast<off_t>(written_) : status_of(file_).st_size;

  lseek(file_.descriptor(), static_cast<off_t>(written_), SEEK_SET);
  if (auto done = write_all(file_.descriptor(), std::string_view(text_).substr(written_)); !done) {
    std::ignore = ftruncate(file_.descriptor(), size);
    return done;
  }
  written_ = text_.size();

  syncer_->request();
  return {};
}

}  // namespace ludo
