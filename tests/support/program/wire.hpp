// One end of a connection on loopback, for playing a client or a server by hand.
#pragma once

#include <deque>
#include <memory>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "io/acceptor.hpp"
#include "support/program/process.hpp"

namespace ludo::test {

/// While any wire waits, all wires answer what a server asks for the dice.
class Wire {
public:
  /// Calls that port of 127.0.0.1.
  explicit Wire(const std::string& port);
  explicit Wire(Connection connection);

  void send(const nlohmann::json& message) const { send_bytes(message.dump() + "\n"); }
  void send_bytes(std::string_view bytes) const;
  /// The next message, or null at the end. It throws after half a minute of silence.
  nlohmann::json next();
  /// Passes over all before the next of that type, and throws if none comes.
  nlohmann::json next(std::string_view type);
  /// The next `table` whose key has that value.
  nlohmann::json table_with(const std::string& key, const nlohmann::json& value);
  /// The reason for which the server refuses that.
  std::string refusal_of(const nlohmann::json& message);
  /// The reason of the server's last word. It throws if the connection doesn't end after that.
  std::string goodbye();
  void cut() { state_.reset(); }

  /// If it doesn't, the server's requests come from next().
  void answer_for_dice(bool does);
  /// The answer to `want_chain` or `want_link`. All wires have the same chains.
  static nlohmann::json answer_to(const nlohmann::json& request);

private:
  struct State;
  std::shared_ptr<State> state_;
};

/// Listens on a free port of 127.0.0.1, with a key of its own.
class Door {
public:
  Door();
  std::string port() const { return std::to_string(acceptor_.port()); }
  Wire accept();

private:
  std::deque<Connection> callers_;
  Acceptor acceptor_;
};

/// A token or another secret, made of one hexadecimal digit.
inline std::string secret_of(char digit) {
  std::string secret(64, digit);
  return secret;
}

inline Words joined(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

inline Words on_loopback(const std::string& command, const Words& more = {}) {
  return joined({command, "--listen", "127.0.0.1", "--port", "0"}, more);
}

/// Whatever is rolled there, Red has two moves.
inline constexpr auto red_will_choose = "red=5,20 yellow=8,40 turn=red";

}  // namespace ludo::test
