#include "base/error.hpp"

#include <cerrno>
#include <system_error>
#include <utility>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"

namespace ludo {

Error Error::at(std::string_view place) const {
  if (place.empty()) return *this;
  return {printable(place) + ": " + message, kind};
}

Failed bad_input(std::string message) {
  return Failed(Error{std::move(message), Error::Kind::bad_input});
}

Failed failure(std::string message) {
  return Failed(Error{std::move(message), Error::Kind::failure});
}

std::string file_line(std::string_view file, std::size_t line) {
  return std::string(file) + ":" + std::to_string(line);
}

std::string system_message(int code) {
  switch (code) {
    case ENOENT: return tr("No such file or directory");
    case EACCES: return tr("Permission denied");
    case EISDIR: return tr("Is a directory");
    case ENOTDIR: return tr("Not a directory");
    case ENOSPC: return tr("No space left on device");
    case EROFS: return tr("Read-only file system");
    case ECONNREFUSED: return tr("Connection refused");
    case EADDRINUSE: return tr("Address already in use");
    case ENETUNREACH: return tr("Network is unreachable");
    case EHOSTUNREACH: return tr("No route to host");
    default: return std::generic_category().message(code);
  }
}

}  // namespace ludo
