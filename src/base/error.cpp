#include "base/error.hpp"

#include <clocale>
#include <cstring>
#include <system_error>
#include <utility>

#include "base/text.hpp"
#include "base/translate.hpp"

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
  static const locale_t english = newlocale(LC_ALL_MASK, "C", locale_t{});
  return InEnglish::holds() ? strerror_l(code, english) : std::generic_category().message(code);
}

}  // namespace ludo
