#include "online/server/server_key.hpp"

#include <filesystem>

#include <sys/stat.h>

#include "base/files/folders.hpp"
#include "base/text/encoding.hpp"
#include "base/text/translate.hpp"

namespace ludo {

Result<ServerKey> ServerKey::load(const std::string& folder) {
  ServerKey key;
  key.path_ = folder + "/key.pem";
  // Two hosts may start at once.
  const File lock = lock_folder_of(key.path_);
  if (std::error_code ignored; !std::filesystem::exists(key.path_, ignored)) {
    key.identity_ = make_tls_identity();
    key.write();
    return key;
  }
  // A backup may have brought the file back for anyone to read.
  chmod(key.path_.c_str(), S_IRUSR | S_IWUSR);
  const auto identity = read_text_file(key.path_, megabyte).and_then(read_tls_identity);
  if (!identity) {
    return failed_at(
        key.path_,
        {tr("{cause}; restore it, or remove it to get a new key, which no ticket will know",
            "cause"_a = identity.error().message),
         Error::Kind::failure});
  }
  key.identity_ = *identity;
  return key;
}

void ServerKey::flush() {
  if (!write_error_) return;
  const File lock = lock_folder_of(path_);
  if (std::error_code ignored; !std::filesystem::exists(path_, ignored)) write();
}

void ServerKey::write() {
  const auto written = replace_file(path_, identity_.pem);
  write_error_ = written ? std::nullopt : std::optional(written.error().message);
}

}  // namespace ludo
