#include "session/output.hpp"

#include <tuple>

#include <unistd.h>

#include "base/files/file.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"

namespace ludo {

Result<> print(std::string_view text, bool only_ascii) {
  return write_all(STDOUT_FILENO, only_ascii ? ascii_only(text) : text)
      .map_error([](const Error& error) { return error.at(tr("standard output")); });
}

void warn(std::string_view message) {
  std::ignore = write_all(STDERR_FILENO, "ludo: " + printable(message) + "\n");
}

void warn_of_each(const std::vector<std::string>& messages) {
  for (const std::string& message : messages) warn(message);
}

bool is_at_terminal() {
  return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0;
}

}  // namespace ludo
