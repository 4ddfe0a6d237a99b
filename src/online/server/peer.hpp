#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "io/connection.hpp"
#include "online/messages.hpp"
#include "online/server/limits.hpp"

namespace ludo {

class ServerTable;

/// A line for the server's log, in English.
using Log = std::function<void(const std::string& line)>;

/// A client as the server sees it: a connection that is held to the limits.
class Peer {
public:
  struct Handlers {
    std::function<void(const FromClient&)> on_message;
    Task on_dismissed;  ///< soon after dismiss() or hang_up()
    Task on_gone;       ///< may destroy the peer
  };

  /// The limits and the log must outlive the peer.
  Peer(EventLoop& loop, Connection connection, const Limits& limits, const Log& log);

  void start(Handlers handlers);
  void send(const FromServer& message) { send_lines(server_line(message)); }
  void send_lines(std::string_view lines);
  /// Sends the game so far, which may be more than a client is allowed to fall behind.
  void send_past(std::string_view lines);
  /// Sends the goodbye, and hangs up.
  void dismiss(const Goodbye& goodbye);
  /// Closes the connection with no goodbye, and takes no more messages.
  void hang_up();

  /// A new step of the game is never a flood, however fast it comes, and nor is a hint with it.
  void credit_step() { messages_.give(3); }
  /// Nor is the answer to what the server has asked for.
  void credit_answer() { messages_.give(1); }
  bool may_chat() { return chat_.take(Clock::now()); }

  /// Delays the peer's first message: `task` goes on with that message at `until`.
  void hold(Clock::time_point until, Task task);
  bool is_held() const { return is_held_; }

  /// Whether the peer is the host's own keyboard, which is under no limit.
  bool is_local() const { return connection_.peer().empty(); }
  const std::string& origin() const { return connection_.origin(); }
  std::string address() const { return is_local() ? "the host" : connection_.peer(); }
  Clock::duration age() const { return Clock::now() - connected_at_; }

  ServerTable* table = nullptr;
  std::string token_hash;
  std::string name;
  bool wants_turns = false;
  std::vector<Watcher> watchers;  ///< the people at this client who have no seat
  std::optional<Presence> told;   ///< what it last heard of its table

private:
  void on_line(const Result<std::string>& line);
  void check_silence();

  EventLoop& loop_;
  Connection connection_;
  const Limits& limits_;
  const Log& log_;
  Handlers handlers_;
  TokenBucket messages_;
  TokenBucket chat_;
  Timer silence_timer_;
  Timer hold_timer_;
  Clock::time_point connected_at_ = Clock::now();
  Clock::time_point last_heard_ = connected_at_;
  std::size_t past_bytes_ = 0;
  bool is_held_ = false;
  bool is_dismissed_ = false;
  Lifetime lifetime_;
};

}  // namespace ludo
