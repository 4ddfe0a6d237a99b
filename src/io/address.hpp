#pragma once

#include <cstdint>
#include <string>

namespace ludo {

struct Address {
  std::string host;  ///< a name or a number; to listen on, empty for every network
  std::uint16_t port = 0;

  /// HOST:PORT, with an IPv6 number in brackets.
  std::string text() const {
    const bool is_ipv6 = host.find(':') != std::string::npos;
    return (is_ipv6 ? "[" + host + "]" : host) + ":" + std::to_string(port);
  }
  friend bool operator==(const Address&, const Address&) = default;
};

}  // namespace ludo
