// One end of a connection on loopback, for playing a client or a server by hand.
#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "base/text/line_buffer.hpp"
#include "support/program/process.hpp"

namespace ludo::test {

class Wire {
public:
  /// Calls that port of 127.0.0.1.
  explicit Wire(const std::string& port);
  explicit Wire(File socket) : socket_(std::move(socket)) {}

  void send(const nlohmann::json& message) const { send_bytes(message.dump() + "\n"); }
  void send_bytes(std::string_view bytes) const;
  /// The next message, or null at the end. It throws after half a minute of silence.
  nlohmann::json next();
  /// Passes over all before the next of that type, and throws if none comes.
  nlohmann::json next(std::string_view type);
  /// The reason for which the server refuses that.
  std::string refusal_of(const nlohmann::json& message);
  /// The reason of the server's last word. It throws if the connection doesn't end after that.
  std::string goodbye();
  void cut() { socket_ = File(); }

private:
  File socket_;
  LineBuffer lines_;
};

/// Listens on a free port of 127.0.0.1.
class Door {
public:
  Door();
  const std::string& port() const { return port_; }
  Wire accept() const;

private:
  File socket_;
  std::string port_;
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
