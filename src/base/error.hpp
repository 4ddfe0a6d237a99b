// Bad input and failed calls are values. Exceptions are for what should not happen.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <tl/expected.hpp>

namespace ludo {

struct Error {
  enum class Kind : std::uint8_t { bad_input, failure };

  std::string message;  ///< one translated line: the place, the cause, and any cure
  Kind kind = Kind::bad_input;

  /// The same error with a place, such as a file or a flag, in front.
  Error at(std::string_view place) const;
};

template <typename T = void>
using Result = tl::expected<T, Error>;

/// Converts to any Result.
using Failed = tl::unexpected<Error>;

Failed bad_input(std::string message);
Failed failure(std::string message);
inline Failed failed_at(std::string_view place, const Error& error) {
  return Failed(error.at(place));
}

/// The place "FILE:LINE".
std::string file_line(std::string_view file, std::size_t line);

/// The words for an errno value. Only the causes that players often meet are translated.
std::string system_message(int code);

}  // namespace ludo
