#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

namespace ludo {

struct Address {
  std::string host;  ///< a name or a number; to listen on, empty for every network
  std::uint16_t port = 0;

  /// HOST:PORT, with an IPv6 number in brackets.
  std::string text() const;
  bool is_loopback() const;
  friend bool operator==(const Address&, const Address&) = default;
};

/// HOST:PORT, [IPV6]:PORT, or either without its port.
Result<Address> read_address(std::string_view text);
/// A name or a number alone.
Result<std::string> read_host(std::string_view text);
/// 0 asks for any that is free.
Result<std::uint16_t> read_port(std::string_view word);

/// Where others can reach a program that listens there, the likeliest first.
std::vector<std::string> addresses_to_tell(const Address& listening);

}  // namespace ludo
