// Addresses as people type them and read them out.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "io/address.hpp"

namespace ludo {

bool is_loopback(const Address& address);

/// HOST:PORT, [IPV6]:PORT, or either without its port.
Result<Address> read_address(std::string_view text);
/// A host's name or IP address, with no port.
Result<std::string> read_host(std::string_view text);

/// Where others can reach a program that listens at `listening`, the likeliest address first.
std::vector<std::string> addresses_to_tell(const Address& listening);

}  // namespace ludo
