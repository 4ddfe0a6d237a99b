// What the tests of whole games over loopback share.
#pragma once

#include "support/check.hpp"
#include "support/program/wire.hpp"

namespace ludo::test {

/// On a busy machine a link may be late, so only tests with no time limit insist on fair dice.
inline constexpr auto dice_were_checked = "proven";
inline constexpr auto some_are_unproven = " unproven: ";

inline Words hosting(const std::string& seats, const Words& more = {}) {
  return on_loopback("host",
                     joined({"--code", "our-code", "--rules", "kids", "--seats", seats}, more));
}

inline Words hosting_a_choice(const Words& more = {}) {
  return hosting("human:Ada,remote", joined({"--position", red_will_choose}, more));
}

inline Words joining(const std::string& port, const Words& more = {}) {
  return joined({"join", "127.0.0.1:" + port, "--code", "OUR CODE"}, more);
}

/// The rest of the line that begins so.
inline std::string said_after(const Process& process, const std::string& start) {
  process.wait_for("Others come with");
  const std::string output = process.output();
  const std::size_t begin = output.find(start) + start.size();
  return output.substr(begin, output.find('\n', begin) - begin);
}

inline std::string code_of(const Process& host) {
  return said_after(host, "The code is ");
}

inline std::string record_in(const Home& home) {
  return home.run({"replay", "--json"}).out;
}

inline void check_ends_well(std::initializer_list<Process*> players,
                            std::string_view verdict = dice_were_checked) {
  for (const Process* player : players) player->play_on();
  for (Process* player : players) {
    CHECK(player->wait_for_exit() == 0);
    CHECK_HAS(lines_of(player->output()).back(), std::string(verdict));
  }
}

/// Everyone has the one game, once.
inline void check_same_game(std::initializer_list<const Home*> homes) {
  const std::string record = record_in(**homes.begin());
  CHECK_HAS(lines_of(record).back(), "done=");
  for (const Home* home : homes) {
    CHECK(record_in(*home) == record);
    CHECK(lines_of(home->run({"games"}).out).size() == 2);
  }
}

}  // namespace ludo::test
