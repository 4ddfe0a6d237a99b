// Each reader of ours as a function of any bytes, for libFuzzer and for the tests alike. It uses
// what it has read as the program would, and throws if anything does not hold.
#pragma once

#include <array>
#include <stdexcept>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/text/text.hpp"

namespace ludo::test {

// Each returns whether the bytes were accepted.
bool try_positions(std::string_view bytes);
bool try_rules(std::string_view bytes);
bool try_settings(std::string_view bytes);
bool try_saves(std::string_view bytes);
bool try_empires(std::string_view bytes);
bool try_nets(std::string_view bytes);
bool try_bots(std::string_view bytes);
bool try_server(std::string_view bytes);
bool try_client(std::string_view bytes);
bool try_tables(std::string_view bytes);
bool try_input(std::string_view bytes);
bool try_small_files(std::string_view bytes);

struct Reader {
  std::string_view name;  ///< also that of its folder of seeds
  bool (*attempt)(std::string_view bytes);
};

inline constexpr auto all_readers = std::to_array<Reader>({
    {"positions", try_positions},
    {"rules", try_rules},
    {"settings", try_settings},
    {"saves", try_saves},
    {"empires", try_empires},
    {"nets", try_nets},
    {"bots", try_bots},
    {"server", try_server},
    {"client", try_client},
    {"tables", try_tables},
    {"input", try_input},
    {"small_files", try_small_files},
});

inline void insist(bool holds, const std::string& what) {
  if (!holds) throw std::logic_error("it does not hold that " + what);
}

/// An error must be one line that is safe to show, and short enough to read.
inline void insist_on_message(const std::string& message) {
  insist(!message.empty() && message.size() < 4096 && printable(message) == message,
         "this is fit to be shown: " + message);
}

template <typename T>
bool accepted(const Result<T>& result) {
  if (!result) insist_on_message(result.error().message);
  return result.has_value();
}

}  // namespace ludo::test
