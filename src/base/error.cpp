#include "base/error.hpp"

#include <system_error>
#include <utility>

#include "base/text.hpp"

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
  return std::generic_category().message(code);
}

}  // namespace ludo
