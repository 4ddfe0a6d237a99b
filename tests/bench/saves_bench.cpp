// Times the real program on large saves and on many. Each time is the median of its runs.
#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

#include "base/files/file.hpp"
#include "bench/bench_main.hpp"
#include "support/games.hpp"
#include "support/program/program.hpp"

namespace ludo::test {
namespace {

void measure(std::string_view what, const Home& home, const Words& arguments, int status,
             int runs) {
  std::vector<double> times;
  long peak = 0;
  for (int run = 0; run < runs; ++run) {
    const auto start = Stopwatch::now();
    const Finished finished = home.run(arguments);
    times.push_back(milliseconds_since(start));
    peak = std::max(peak, finished.peak_kilobytes);
    if (finished.status != status)
      throw std::runtime_error(std::string(what) + ": " + finished.err);
  }
  std::ranges::sort(times);
  fmt::print("{:<52}{:>9.1f} ms{:>7.1f} MB\n", what, times[times.size() / 2],
             static_cast<double>(peak) / 1024);
}

/// Pawns that never get home, so that nearly every roll has a move to check.
std::string longest_save() {
  Random random(1);
  Game game(setup_of("mobile stacking=free safe_squares=none", "human,human,human,human"));
  while (game.plays().size() < most_rolls) {
    const Event event = random_event(game, random);
    game.apply(event);
    const auto* moved = std::get_if<Moved>(&event);
    if (moved != nullptr && game.plays().back().outcome.finished) game.apply(Undone{2});
  }
  return save_text(game);
}

void write_repeated(const std::string& path, const std::string& head, std::string_view part,
                    std::size_t bytes) {
  std::ofstream file(path, std::ios::binary);
  file << head;
  for (std::size_t size = head.size(); size + part.size() <= bytes; size += part.size())
    file << part;
}

void measure_refusals() {
  const Home home;
  const std::string header = save_text(Game(setup_of("classic", "human,human")));
  write_repeated(home / "large", header, "\n", 33 * megabyte);
  write_repeated(home / "nested", header, "[", 32 * megabyte);
  write_repeated(home / "wide", header + "[", "0,", 32 * megabyte);
  write_repeated(home / "utf16", "\xFF\xFE", "NN", 32 * megabyte);
  measure("refuse a file of 33 MB", home, {"replay", "large", "--json"}, 2, 5);
  measure("refuse a file with no end", home, {"replay", "/dev/zero", "--json"}, 2, 5);
  measure("refuse 32 MB of nested lists", home, {"replay", "nested", "--json"}, 2, 5);
  measure("refuse a line of 32 MB", home, {"replay", "wide", "--json"}, 2, 5);
  measure("refuse a line of 32 MB in UTF-16", home, {"replay", "utf16", "--json"}, 2, 5);
}

void measure_statistics(int games) {
  const Home home;
  Random random(2);
  const Setup setup = setup_of("classic", "human:Ada,human:Bo,medium,easy");
  for (int game = 0; game < games; ++game) {
    home.write(fmt::format(".local/share/ludo/games/{}.jsonl", game),
               save_text(random_game(setup, random)));
  }
  measure(fmt::format("statistics of {} four-player games, no cache", games), home, {"stats"}, 0,
          1);
  measure(fmt::format("statistics of {} four-player games, warm cache", games), home, {"stats"}, 0,
          9);
}

void measure_opening() {
  const Home home;
  home.write("long.jsonl", longest_save());
  measure("resume a save of 20,000 rolls, and quit", home, {"play", "--resume", "long.jsonl"}, 0,
          9);
  measure("play and save a whole game of four bots", home,
          {"play", "--seats", "easy,easy,easy,easy", "--seed", "1"}, 0, 9);
}

void run_all(const Arguments& /*arguments*/) {
  // A child's peak memory starts from ours, so the refusals go first.
  measure_refusals();
  measure_opening();
  measure_statistics(1000);
  measure_statistics(10'000);
}

}  // namespace
}  // namespace ludo::test

int main(int argc, char** argv) {
  return ludo::test::bench_main(argc, argv, ludo::test::run_all);
}
