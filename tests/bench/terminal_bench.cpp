// Times the real program in a pseudo-terminal. It reads /proc, so it runs on Linux only.
#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

#include "bench/bench_main.hpp"
#include "support/games.hpp"
#include "support/program/pty.hpp"

namespace ludo::test {
namespace {

struct Window {
  int columns;
  int rows;
};

constexpr Window usual{80, 24};
constexpr Window large{200, 60};

void report(const std::string& what, Window window, std::vector<double> times) {
  std::ranges::sort(times);
  fmt::print("{:<46}{:>4}x{:<4}median {:5.1f} ms, worst {:5.1f} ms of {}\n", what, window.columns,
             window.rows, times[times.size() / 2], times.back(), times.size());
}

/// Until the last byte of the frame that follows.
double time_to_draw(Pty& pty, Stopwatch::time_point start) {
  if (!pty.pump(5000)) throw std::runtime_error("nothing was drawn after:\n" + pty.screen());
  double time = milliseconds_since(start);
  while (pty.pump(30)) time = milliseconds_since(start);
  return time;
}

double time_key(Pty& pty, std::string_view key) {
  const auto start = Stopwatch::now();
  pty.type(key);
  return time_to_draw(pty, start);
}

Words game_to_move() {
  return {"play", "--seed", "3064", "--position",
          "red=0,5,20,54 green=0,0,17,57 yellow=0,0,8,49 blue=0,0,30,57 turn=red"};
}

void measure_start(const std::string& what, const Home& home, const Words& arguments,
                   Window window) {
  std::vector<double> times;
  for (int run = 0; run < 15; ++run) {
    std::filesystem::remove_all(home / ".cache");
    const auto start = Stopwatch::now();
    Pty pty(home, arguments, {}, window.columns, window.rows);
    // The line of keys is drawn last.
    pty.wait_until([&] { return pty.output().find("quit") != std::string::npos; });
    times.push_back(milliseconds_since(start));
  }
  report("first screen: " + what, window, times);
}

/// Presses the keys in turn, and times the first.
void measure_key(const std::string& what, Pty& pty, Window window, const Words& keys, int runs) {
  std::vector<double> times;
  for (int run = 0; run < runs; ++run) {
    times.push_back(time_key(pty, keys.front()));
    for (std::size_t i = 1; i < keys.size(); ++i) time_key(pty, keys[i]);
  }
  report("key to screen: " + what, window, times);
}

long figure_after(const std::string& text, std::string_view label) {
  return std::stol(text.substr(text.find(label) + label.size()));
}

long processor_nanoseconds(const Pty& pty) {
  long total = 0;
  for (const auto& task :
       std::filesystem::directory_iterator(fmt::format("/proc/{}/task", pty.pid())))
    total += std::stol(contents_of(task.path() / "schedstat"));
  return total;
}

void measure_waiting(Pty& pty) {
  // Syncing the save ends two seconds after the last roll.
  pty.settle();
  pty.pump(2500);
  const long before = processor_nanoseconds(pty);
  const std::size_t written = pty.output().size();
  pty.pump(3000);
  fmt::print("waiting 3 s for a move: {} ns of processor time, {} bytes\n",
             processor_nanoseconds(pty) - before, pty.output().size() - written);
}

void measure_keys(Window window) {
  const Home home;
  Pty game(home, game_to_move(), {}, window.columns, window.rows);
  game.answer("Space roll", " ");
  game.wait_for("Choose a pawn");
  measure_waiting(game);
  measure_key("highlight a move", game, window, {"j"}, 100);
  time_key(game, "?");
  measure_key("close the help, and draw all", game, window, {"?", "?"}, 20);
  measure_key("close the help with Esc", game, window, {"\x1b", "?"}, 20);
  const auto start = Stopwatch::now();
  game.hang_up();
  game.wait_for_exit();
  fmt::print("hang-up to exit: {:.1f} ms\n", milliseconds_since(start));

  Pty menu(home, {}, {}, window.columns, window.rows);
  menu.wait_for("q quit");
  menu.settle();
  std::vector<double> times;
  for (int run = 0; run < 20; ++run) {
    const auto pressed = Stopwatch::now();
    menu.type("n");
    // The line of keys is drawn last.
    menu.wait_for("Esc back");
    times.push_back(milliseconds_since(pressed));
    menu.settle();
    time_key(menu, "\x1b");
  }
  report("key to screen: open the new-game screen", window, times);
}

void measure_memory(Window window) {
  const Home home;
  Pty pty(home, {"play", "--seed", "1", "--speed", "instant"}, {}, window.columns, window.rows);
  pty.play_to_the_end();
  pty.type("l");
  pty.wait_for("the log of");
  const long kilobytes =
      figure_after(contents_of(fmt::format("/proc/{}/status", pty.pid())), "VmHWM:");
  fmt::print("peak memory in a whole game, {}x{}: {:.1f} MB\n", window.columns, window.rows,
             static_cast<double>(kilobytes) / 1024);
}

/// The line has a buffer without end, as ssh and the network all but have, so that the program
/// can't notice it. What the player sees is late by the time that the buffer takes to drain.
void measure_slow_line(const char* speed, bool holds_space) {
  constexpr double bytes_a_millisecond = 56'000.0 / 8 / 1000;
  constexpr double duration = 30'000;
  const Home home;
  Pty pty(home,
          {"play", "--seats", "medium,medium,medium,medium", "--seed", "1", "--speed", speed});
  pty.wait_for("q quit");
  const std::size_t first_screen = pty.output().size();
  const auto start = Stopwatch::now();
  double drained_at = 0;
  double worst = 0;
  double next_key = 0;
  while (milliseconds_since(start) < duration && !pty.shows("r rematch")) {
    const std::size_t before = pty.output().size();
    pty.pump(5);
    const double now = milliseconds_since(start);
    drained_at = std::max(drained_at, now) +
                 (static_cast<double>(pty.output().size() - before) / bytes_a_millisecond);
    if (!pty.shows("1st")) worst = std::max(worst, drained_at - now);
    if (holds_space && now >= next_key) {
      pty.type(" ");
      next_key = now + 33;
    }
  }
  fmt::print(
      "56 kbit/s, four bots at {} speed{}: {:.1f} KB a second, at most {:.0f} ms behind, after a first screen of {} bytes\n",
      speed, holds_space ? " with Space held" : "",
      static_cast<double>(pty.output().size() - first_screen) / milliseconds_since(start), worst,
      first_screen);
}

/// A whole game of one person with `auto_roll` and three bots. The person chooses at once.
void measure_pace(const char* seed) {
  const Home home;
  home.run({"settings", "auto_roll=true"});
  Pty pty(home, {"play", "--rules", "mobile", "--seats", "human,duck,hare,fox", "--seed", seed});
  const auto start = Stopwatch::now();
  while (!pty.shows("wins!")) {
    pty.pump(5);
    if (!pty.shows("Choose a pawn")) continue;
    // Two quick Enters would count as a held key, unless others come between.
    pty.type("jk\r");
    pty.wait_until([&] { return !pty.shows("Choose a pawn"); });
  }
  const double seconds = milliseconds_since(start) / 1000;
  const long rounds = figure_after(pty.screen(), "round ");
  fmt::print("a game of mobile at normal speed, seed {}: {} rounds in {:.0f} s, {:.2f} s each\n",
             seed, rounds, seconds, seconds / static_cast<double>(rounds));
}

/// With no cache, so that every game has to be read.
void measure_replays(const Home& library) {
  std::vector<double> times;
  for (int run = 0; run < 15; ++run) {
    std::filesystem::remove_all(library / ".cache");
    Pty pty(library, {});
    pty.wait_for("q quit");
    const auto pressed = Stopwatch::now();
    pty.type("r");
    pty.wait_for("saved games");
    times.push_back(milliseconds_since(pressed));
  }
  report("key to screen: the replays of 10,000 games", usual, times);
}

void run_all(const Arguments& /*arguments*/) {
  const Home library;
  Random random(2);
  const auto add_games = [&](int first, int end) {
    for (int game = first; game < end; ++game) {
      library.write(
          fmt::format(".local/share/ludo/games/{}.jsonl", game),
          save_text(random_game(setup_of("classic", "human:Ada,human:Bo,medium,easy"), random)));
    }
  };
  add_games(0, 1000);
  for (const Window window : {usual, large}) {
    measure_start("the menu", Home(), {}, window);
    measure_start("the menu, with 1,000 games saved", library, {}, window);
    measure_start("a game", Home(), game_to_move(), window);
    measure_keys(window);
    measure_memory(window);
  }
  add_games(1000, 10'000);
  measure_replays(library);
  measure_slow_line("normal", false);
  measure_slow_line("fast", false);
  measure_slow_line("normal", true);
  for (const char* seed : {"1", "2"}) measure_pace(seed);
}

}  // namespace
}  // namespace ludo::test

int main(int argc, char** argv) {
  return ludo::test::bench_main(argc, argv, ludo::test::run_all);
}
