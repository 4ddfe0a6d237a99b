// Someone on the way between a client and its server, on loopback.
#pragma once

#include <atomic>
#include <mutex>
#include <string>
#include <thread>

#include "base/files/file.hpp"

namespace ludo::test {

/// It passes bytes on from a thread of its own, for one connection at a time.
class Relay {
public:
  /// With no target, it answers every caller with `greeting`.
  explicit Relay(const std::string& target_port, std::string greeting = "");
  Relay(const Relay&) = delete;
  Relay& operator=(const Relay&) = delete;
  ~Relay();

  const std::string& port() const { return port_; }
  /// All that has passed, either way.
  std::string bytes() const;
  int calls() const { return calls_; }

  /// Cuts the connection, and leads the next calls to that port.
  void redirect(const std::string& target_port);
  /// Flips a bit in the next bytes from the server.
  void alter_once() { alters_ = true; }
  /// Keeps the client's bytes back, or lets them go on.
  void hold(bool holds) { holds_ = holds; }

private:
  void run();
  void pass_on(const File& client, const File& server, int target);

  std::string greeting_;
  File listener_;
  std::string port_;
  mutable std::mutex mutex_;
  std::string bytes_;
  std::atomic<int> target_;
  std::atomic<int> calls_ = 0;
  std::atomic<bool> alters_ = false;
  std::atomic<bool> holds_ = false;
  std::atomic<bool> stops_ = false;
  std::thread thread_;
};

/// Sends bytes to that port with no TLS, and returns all that comes back.
std::string unencrypted_exchange(const std::string& port, std::string_view bytes);

}  // namespace ludo::test
