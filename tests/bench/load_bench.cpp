// load_bench [THINK_MS [TABLES...]]
// Plays whole classic games on a real "ludo serve", with four connections to each table.
#include <algorithm>
#include <chrono>
#include <exception>
#include <list>
#include <unordered_map>

#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

#include "io/connection.hpp"
#include "online/secrets.hpp"
#include "online/server/table_store.hpp"
#include "support/games.hpp"
#include "support/processes.hpp"
#include "support/program/process.hpp"

namespace ludo::test {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

struct Load {
  EventLoop loop;
  Address server;
  int think = 0;
  Random random{1};
  std::vector<double> answers;
  int playing = 0;
  int faults = 0;
  /// Or else the players, who share the machine, would be slower than their server.
  std::unordered_map<std::string, Event> known_events;
};

/// It picks any legal move, after half to one and a half times the load's time to think.
class SeatedBot {
public:
  SeatedBot(Load& load, FromClient hello)
      : load_(load),
        timer_(load.loop),
        attempt_(load.loop, load.server, [this, hello = std::move(hello)](Result<Connection> made) {
          connection_.emplace(std::move(made.value()))
              .start(longest_from_server,
                     {[this](const auto& line) { on_line(line.value()); }, [this] { end(false); }});
          send(hello);
        }) {
    ++load.playing;
  }

  Task on_welcome = [] {};
  const std::string& table() const { return welcome_.table; }
  const std::optional<Game>& game() const { return game_; }

  bool has_fair_dice() const {
    return game_ && check_dice(proof_, game_->setup(), game_->history()).has_value();
  }

private:
  void send(const FromClient& message) { connection_->send(client_line(message)); }

  void on_line(const std::string& line) {
    const auto known = load_.known_events.find(line);
    const FromServer message =
        known != load_.known_events.end() ? known->second : read_from_server(line).value();
    if (const auto* event = std::get_if<Event>(&message)) {
      load_.known_events.try_emplace(line, *event);
      on_event(*event);
    } else if (const auto* welcome = std::get_if<Welcome>(&message)) {
      welcome_ = *welcome;
      send(Contribute{fresh_secret()});
      on_welcome();
    } else if (const auto* presence = std::get_if<Presence>(&message)) {
      own_ = presence->own;
    } else if (const auto* started = std::get_if<Started>(&message)) {
      welcome_.setup.seats = started->seats;
      proof_ = {welcome_.commitment, started->contributions, ""};
      game_.emplace(welcome_.setup);
    } else if (const auto* reveal = std::get_if<Reveal>(&message)) {
      proof_.secret = reveal->secret;
      end(true);
    } else if (std::holds_alternative<Ping>(message)) {
      send(Pong{});
    } else {
      fmt::print("unexpected: {}\n", line);
      end(false);
    }
  }

  void on_event(const Event& event) {
    if (asked_at_)
      load_.answers.push_back(
          Milliseconds(Clock::now() - *std::exchange(asked_at_, std::nullopt)).count());
    feed(*game_, event);
    if (game_->need() == Need::nothing || !own_.contains(*game_->actor())) return;
    const std::chrono::microseconds thought(load_.think * (500 + below(load_.random, 1000)));
    // From when it was due, so that a stall of this whole machine counts too.
    const auto due = Clock::now() + thought;
    timer_.set(due, [this, due] {
      const MoveList& moves = game_->moves();
      asked_at_ = due;
      send(Act{*game_->actor(), moves.empty()
                                    ? Action(RollDie{})
                                    : PickMove{moves[below(load_.random, moves.size())].from}});
    });
  }

  void end(bool is_well) {
    timer_.cancel();
    connection_.reset();
    load_.faults += is_well ? 0 : 1;
    if (--load_.playing == 0) load_.loop.stop();
  }

  Load& load_;
  Timer timer_;
  std::optional<Connection> connection_;
  ConnectAttempt attempt_;
  Welcome welcome_;
  ColourSet own_;
  DiceProof proof_;
  std::optional<Game> game_;
  std::optional<Clock::time_point> asked_at_;
};

double status_figure(pid_t process, std::string_view key) {
  const std::string status = text_at(fmt::format("/proc/{}/status", process));
  return std::stod(status.substr(status.find(key) + key.size()));
}

double processor_seconds(pid_t process) {
  constexpr std::size_t user_field = 13;
  const std::string text = text_at(fmt::format("/proc/{}/stat", process));
  const auto fields = split(text, ' ');
  return (std::stod(std::string(fields[user_field])) +
          std::stod(std::string(fields[user_field + 1]))) /
         static_cast<double>(sysconf(_SC_CLK_TCK));
}

/// A game is lost unless each of its players saw it to its end with fair dice, just as the server's
/// journal has it.
int count_lost(const std::vector<std::list<SeatedBot>>& tables, const std::string& folder) {
  return static_cast<int>(std::ranges::count_if(tables, [&](const std::list<SeatedBot>& players) {
    const auto stored = read_table(table_path(folder, players.front().table()));
    return !stored || !stored->is_over() || players.size() != 4 ||
           !std::ranges::all_of(players, [&](const SeatedBot& player) {
             return player.has_fair_dice() &&
                    std::ranges::equal(player.game()->history(), stored->game->history());
           });
  }));
}

void open_table(Load& load, std::list<SeatedBot>& players, const std::string& code) {
  const TablePlan plan{setup_of("classic", "human,remote,remote,remote"), {}, code, true};
  players.emplace_back(load, Open{plan, fresh_secret()}).on_welcome = [&load, &players, code] {
    for (int guest = 0; guest < 3; ++guest) players.emplace_back(load, Join{code, fresh_secret()});
  };
}

/// Returns whether no game was lost.
bool run_load(int count, int think) {
  const Home home;
  Process server(home, {"serve", "--listen", "127.0.0.1", "--port", "0", "--max-tables",
                        std::to_string(count), "--max-connections", std::to_string(4 * count),
                        "--max-per-address", std::to_string(4 * count)});
  Load load;
  load.server = {"127.0.0.1", static_cast<std::uint16_t>(std::stoi(server.port()))};
  load.think = think;
  const double empty = status_figure(server.pid(), "VmRSS:") / 1024;
  std::vector<std::list<SeatedBot>> tables(count);
  std::list<Timer> openings;
  const auto start = Clock::now();
  for (int i = 0; i < count; ++i) {
    openings.emplace_back(load.loop).set(start + std::chrono::milliseconds(4 * i), [&, i] {
      open_table(load, tables[i], fmt::format("table{}", i));
    });
  }
  Timer deadline(load.loop);
  deadline.set(start + std::chrono::seconds(60) + std::chrono::milliseconds(5000 * think),
               [&] { load.loop.stop(); });
  load.loop.run();

  const double seconds = Milliseconds(Clock::now() - start).count() / 1000;
  const double peak = status_figure(server.pid(), "VmHWM:") / 1024;
  const double busy = processor_seconds(server.pid());
  server.send_signal(SIGTERM);
  const int status = server.wait_for_exit();
  const int lost = count_lost(tables, home / ".local/share/ludo/server");
  std::ranges::sort(load.answers);
  const auto answers = static_cast<double>(load.answers.size());
  const auto at = [&](double share) {
    return load.answers.at(static_cast<std::size_t>(share * (answers - 1)));
  };
  fmt::print("{} tables: {} actions in {:.0f} s; {} games lost, {} connections failed\n", count,
             answers, seconds, lost, load.faults);
  fmt::print(
      "  answered in {:.2f} ms at the median, {:.2f} at 99%, {:.2f} at 99.9%, {:.1f} at most\n",
      at(0.5), at(0.99), at(0.999), at(1));
  fmt::print("  {:.1f} MB at the peak: {:.1f} when empty, and {:.0f} KB a table\n", peak, empty,
             1024 * (peak - empty) / count);
  fmt::print("  {:.1f} s of processor time: {:.0f} microseconds an action\n", busy,
             1e6 * busy / answers);
  return lost == 0 && load.faults == 0 && status == 0;
}

}  // namespace
}  // namespace ludo::test

int main(int argc, char** argv) try {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
  const int think = argc > 1 ? std::stoi(argv[1]) : 200;
  std::vector<int> counts;
  for (int i = 2; i < argc; ++i) counts.push_back(std::stoi(argv[i]));
  if (counts.empty()) counts = {50, 500};
  bool is_well = true;
  for (const int count : counts) is_well = ludo::test::run_load(count, think) && is_well;
  return is_well ? 0 : 1;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
