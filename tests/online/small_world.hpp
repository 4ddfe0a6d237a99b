// A server, and its clients in the same loop.
#pragma once

#include "game/table/online_requests.hpp"
#include "online/client/client.hpp"
#include "online/secrets.hpp"
#include "online/server/server.hpp"
#include "support/check.hpp"
#include "support/games.hpp"
#include "support/temp_folder.hpp"

namespace ludo::test {

using namespace std::chrono_literals;

struct SmallWorld {
  explicit SmallWorld(const Limits& limits)
      : server({loop, limits, [this](const std::string& line) { log += line + "\n"; },
                ServerKey::load(folder / "tables").value()},
               folder / "tables", Server::Kind::open_to_all),
        address{"127.0.0.1", server.listen({"127.0.0.1", 0}).value()} {}

  void run_until(const std::function<bool()>& condition) {
    const auto deadline = Clock::now() + 30s;
    Timer timer(loop);
    while (!condition()) {
      if (Clock::now() > deadline)
        throw std::runtime_error("waited in vain, with this log:\n" + log);
      timer.set(Clock::now() + 1ms, [&] { loop.stop(); });
      loop.run();
    }
  }

  Client client(const std::string& code, const std::optional<TablePlan>& plan = std::nullopt) {
    return {loop,
            {address, {{address.text(), code}, fresh_secret()}, {address.text()}, plan},
            {Library(folder / "games", folder / "cache"), Tickets(folder / "tickets")}};
  }

  Client opener(const std::string& code, const TableOptions& options = {}) {
    return client(code, TablePlan{setup_of("kids", "human,remote", "red=5,20 yellow=8,40 turn=red"),
                                  options, code, true});
  }

  /// It sends the message, and then neither reads nor writes.
  Connection mute(const FromClient& message) {
    std::optional<Connection> made;
    const ConnectAttempt call(loop, address,
                              [&](Connected result) { made.emplace(std::move(result.value())); });
    run_until([&] { return made.has_value(); });
    if (!std::holds_alternative<Unknown>(message)) made->send(client_line(message));
    return std::move(*made);
  }

  void await(const Client& client, OnlineStatus::Link line = OnlineStatus::Link::up) {
    run_until([&] { return client.online().link == line; });
  }
  void await_log(std::string_view text) {
    run_until([&] { return contains(log, text); });
  }

  TempFolder folder;
  EventLoop loop;
  std::string log;
  Server server;
  Address address;
};

}  // namespace ludo::test
