// load_bench [THINK_MS [TABLES...]]
// Plays whole classic games on a real "ludo serve", with four connections to each table.
// Then it times a medium bot beside tables of experts.
#include <algorithm>
#include <chrono>
#include <list>
#include <map>
#include <stdexcept>
#include <unordered_map>

#include <fmt/format.h>
#include <unistd.h>

#include "base/files/file.hpp"
#include "bench/bench_main.hpp"
#include "io/connect_attempt.hpp"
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
  std::vector<double> mediums_moves;  ///< from its roll to its move, where it had a choice
  int playing = 0;
  int seated = 0;
  int faults = 0;
  /// Or else the players, who share the machine, would be slower than their server.
  std::unordered_map<std::string, FromServer> known_messages;
  /// For the same reason all have the same chains, which is no less work for the server.
  std::map<int, HashChain> chains;
  std::map<int, std::string> link_lines;

  const HashChain& chain(int number) {
    if (!chains.contains(number)) chains.emplace(number, fresh_secret());
    return chains.at(number);
  }

  const std::string& link_line(int draw) {
    std::string& line = link_lines[draw];
    if (line.empty()) line = client_line(GiveLink{draw, chain(chain_for(draw)).link(draw)});
    return line;
  }
};

/// It picks any legal move, after half to one and a half times the load's time to think.
class LoadClient {
public:
  LoadClient(Load& load, FromClient hello)
      : load_(load),
        timer_(load.loop),
        attempt_(load.loop, load.server, [this, hello = std::move(hello)](Connected made) {
          connection_.emplace(std::move(made.value()))
              .start(longest_from_server,
                     {[this](const auto& line) { on_line(line.value()); }, [this] { end(false); }});
          send(hello);
        }) {
    ++load.playing;
  }

  Task on_welcome = [] {};
  void start_game() { send(LobbyRequest(StartNow{})); }
  const std::string& table() const { return welcome_.table; }
  const std::optional<Game>& game() const { return game_; }

private:
  void send(const FromClient& message) { connection_->send(client_line(message)); }

  void on_line(const std::string& line) {
    // The server's journal has the same draws, and is checked in the end.
    if (line.starts_with(R"({"type":"draw")")) return;
    const auto known = load_.known_messages.find(line);
    const FromServer message =
        known != load_.known_messages.end() ? known->second : read_from_server(line).value();
    if (std::holds_alternative<Event>(message) || std::holds_alternative<WantLink>(message))
      load_.known_messages.try_emplace(line, message);
    if (const auto* event = std::get_if<Event>(&message)) {
      on_event(*event);
    } else if (const auto* welcome = std::get_if<Welcome>(&message)) {
      welcome_ = *welcome;
      on_welcome();
    } else if (const auto* presence = std::get_if<Presence>(&message)) {
      own_ = presence->own;
    } else if (const auto* started = std::get_if<Started>(&message)) {
      welcome_.setup.seats = started->seats;
      game_.emplace(welcome_.setup);
    } else if (const auto* chain = std::get_if<WantChain>(&message)) {
      if (!game_ && ++load_.seated % 4 == 0) load_.loop.stop();
      send(Commit{chain->chain, load_.chain(chain->chain).commitment()});
    } else if (const auto* link = std::get_if<WantLink>(&message)) {
      connection_->send(load_.link_line(link->draw));
    } else if (std::holds_alternative<Ping>(message)) {
      send(Pong{});
    } else if (!std::holds_alternative<DiceRecord>(message)) {
      fmt::print("unexpected: {}\n", line);
      end(false);
    }
  }

  void on_event(const Event& event) {
    if (asked_at_)
      load_.answers.push_back(
          Milliseconds(Clock::now() - *std::exchange(asked_at_, std::nullopt)).count());
    const auto now = Clock::now();
    if (game_->moves().size() > 1 && game_->seat(*game_->actor()) == usual_bot())
      load_.mediums_moves.push_back(Milliseconds(now - last_event_at_).count());
    last_event_at_ = now;
    feed(*game_, event);
    if (game_->phase() == Phase::over) end(true);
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
  Clock::time_point last_event_at_;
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

/// A game is lost unless each of its players saw it to its end with every roll proven, just as the
/// server's journal has it.
int count_lost(const std::vector<std::list<LoadClient>>& tables, const std::string& folder) {
  return static_cast<int>(std::ranges::count_if(tables, [&](const std::list<LoadClient>& players) {
    const auto stored = read_table(table_path(folder, players.front().table()));
    return !stored || !stored->is_over() || stored->dice.count().unproven > 0 ||
           players.size() != 4 || !std::ranges::all_of(players, [&](const LoadClient& player) {
             return player.game() &&
                    std::ranges::equal(player.game()->history(), stored->game->history());
           });
  }));
}

void open_table(Load& load, std::list<LoadClient>& players, const std::string& code) {
  const TablePlan plan{setup_of("classic", "human,remote,remote,remote"), {}, code};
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
  std::vector<std::list<LoadClient>> tables(count);
  // All are seated first: this program's own handshakes would take a whole core.
  for (int i = 0; i < count; ++i) {
    open_table(load, tables[i], fmt::format("table{}", i));
    while (load.seated < 4 * (i + 1) && load.faults == 0) load.loop.run();
  }
  std::list<Timer> starts;
  const auto start = Clock::now();
  const double seating = processor_seconds(server.pid());
  for (int i = 0; i < count; ++i) {
    starts.emplace_back(load.loop).set(start + std::chrono::milliseconds(20 * i),
                                       [&, i] { tables[i].front().start_game(); });
  }
  Timer deadline(load.loop);
  deadline.set(start + std::chrono::seconds(60) + std::chrono::milliseconds(5000 * think),
               [&] { load.loop.stop(); });
  load.loop.run();

  const double seconds = Milliseconds(Clock::now() - start).count() / 1000;
  const double peak = status_figure(server.pid(), "VmHWM:") / 1024;
  const double busy = processor_seconds(server.pid()) - seating;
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
  fmt::print("  {:.1f} ms of processor time to seat a client\n", 250 * seating / count);
  return lost == 0 && load.faults == 0 && status == 0;
}

/// The experts play as fast as they can, each table for a watcher.
bool run_beside_experts(int count) {
  const Home home;
  const Process server(home, {"serve", "--listen", "127.0.0.1", "--port", "0"});
  Load load;
  load.server = {"127.0.0.1", static_cast<std::uint16_t>(std::stoi(server.port()))};
  load.think = 100;
  std::list<LoadClient> clients;
  const auto open = [&](std::string_view seats) {
    clients.emplace_back(load, Open{{setup_of("classic", seats), {}, "", true}, fresh_secret()});
  };
  for (int table = 0; table < count; ++table) open("expert,expert,expert,expert");
  open("human,medium,medium,medium");
  Timer deadline(load.loop);
  deadline.set(Clock::now() + std::chrono::seconds(15), [&] { load.loop.stop(); });
  load.loop.run();
  auto& moves = load.mediums_moves;
  std::ranges::sort(moves);
  fmt::print("beside {} tables of expert, of which {} still play: {} choices of medium\n", count,
             std::ranges::count_if(clients,
                                   [](const LoadClient& each) {
                                     return each.game()->phase() != Phase::over &&
                                            count_people(each.game()->seats()) == 0;
                                   }),
             moves.size());
  fmt::print("  in {:.2f} ms at the median, and {:.1f} at most\n", moves.at(moves.size() / 2),
             moves.back());
  return load.faults == 0;
}

void run_all(const Arguments& arguments) {
  allow_open_files(1 << 20);
  const int think = arguments.number(0, 200);
  std::vector<int> counts;
  for (const char* count : arguments.from(1)) counts.push_back(std::stoi(count));
  if (counts.empty()) counts = {50, 500};
  bool is_well = true;
  for (const int count : counts) is_well = run_load(count, think) && is_well;
  if (!run_beside_experts(50) || !is_well)
    throw std::runtime_error("a game or a connection was lost");
}

}  // namespace
}  // namespace ludo::test

int main(int argc, char** argv) {
  return ludo::test::bench_main(argc, argv, ludo::test::run_all);
}
