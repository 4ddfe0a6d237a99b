#include "game/library/play_times.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include "base/files/file.hpp"
#include "base/text/encoding.hpp"
#include "base/timestamp.hpp"
#include "rules/words.hpp"

namespace ludo {

// The line feed comes first, so that a time never joins a line that was left without one.
void note_play_time(const std::string& log_path, const std::string& name) {
  std::ignore = append_to_file(log_path, "\n" + time_now() + " " + name);
}

PlayTimes read_play_times(const std::string& log_path) {
  PlayTimes times;
  const std::string log = read_file(log_path, 256 * megabyte).value_or("");
  std::string_view latest;
  std::size_t number = 0;
  for (const std::string_view line : split(log, '\n')) {
    const FirstWord parts(line);
    latest = std::max(latest, parts.word);
    times[std::string(parts.rest)] = {std::string(parts.word),
                                      fmt::format("{} {:09}", latest, ++number)};
  }
  return times;
}

PlayTime peek_start_time(const std::string& save_path, const std::string& now) {
  constexpr std::string_view key = "\"started\"";
  std::array<char, 4 * kilobyte> bytes;
  const File save(open(save_path.c_str(), O_RDONLY | O_CLOEXEC));
  const ssize_t count = read(save.descriptor(), bytes.data(), bytes.size());
  const std::string head =
      decode_text({bytes.data(), bytes.data() + std::max<ssize_t>(count, 0)}).value_or("");
  const std::size_t found = head.find(key);
  if (found == std::string_view::npos) return {};
  const std::size_t start = head.find('"', found + key.size()) + 1;
  const std::string stamp(head.substr(start, head.find('"', start) - start));
  return {stamp, stamp <= now ? stamp : ""};
}

}  // namespace ludo
