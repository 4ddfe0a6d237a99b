#include "online/addresses.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include "base/formats/read_values.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/table/online_status.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

/// The interface's IP address in that family; empty if it is of no use to another machine.
std::string ip_address_of(const ifaddrs& interface, int family) {
  if (interface.ifa_addr == nullptr || interface.ifa_addr->sa_family != family ||
      (interface.ifa_flags & IFF_UP) == 0 || (interface.ifa_flags & IFF_LOOPBACK) != 0) {
    return {};
  }
  std::array<char, INET6_ADDRSTRLEN> text{};
  if (family == AF_INET) {
    const in_addr& ip_address = reinterpret_cast<const sockaddr_in*>(interface.ifa_addr)->sin_addr;
    inet_ntop(family, &ip_address, text.data(), text.size());
  } else {
    const in6_addr& ip_address =
        reinterpret_cast<const sockaddr_in6*>(interface.ifa_addr)->sin6_addr;
    inet_ntop(family, &ip_address, text.data(), text.size());
  }
  // A link-local address needs the name of the other machine's interface.
  return std::string_view(text.data()).starts_with("fe80:") ? "" : text.data();
}

std::vector<std::string> own_ip_addresses(bool with_ipv6) {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
  std::vector<std::string> ip_addresses;
  for (const int family : {AF_INET, AF_INET6}) {
    for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
      std::string ip_address = family == AF_INET || with_ipv6 ? ip_address_of(*each, family) : "";
      if (!ip_address.empty()) ip_addresses.push_back(std::move(ip_address));
    }
  }
  return ip_addresses;
}

bool is_in_host(char letter) {
  return (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') ||
         (letter >= 'A' && letter <= 'Z') ||
         std::string_view(".-_:%").find(letter) != std::string_view::npos;
}

}  // namespace

bool is_loopback(const Address& address) {
  const std::string& host = address.host;
  in_addr ip_address{};
  return same_word(host, "localhost") || host == "::1" ||
         (host.starts_with("127.") && inet_pton(AF_INET, host.c_str(), &ip_address) == 1);
}

Result<std::string> read_host(std::string_view text) {
  constexpr std::size_t longest = 253;
  std::string_view host = trimmed(text);
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  if (host.empty() || host.size() > longest || !std::ranges::all_of(host, is_in_host) ||
      std::ranges::count(host, ':') == 1) {
    return bad_input(tr("{word} is no name or address of a machine", "word"_a = in_quotes(text)));
  }
  return std::string(host);
}

Result<Address> read_address(std::string_view text) {
  const std::string plain(trimmed(with_plain_spaces(std::string(text))));
  const std::size_t colon = plain.rfind(':');
  const bool has_port = std::ranges::count(plain, ':') == 1 ||
                        (colon != std::string::npos && plain.substr(0, colon).ends_with(']'));
  const auto host = read_host(has_port ? plain.substr(0, colon) : plain);
  const auto port = has_port ? read_port(plain.substr(colon + 1)) : usual_port;
  // Without brackets there is no telling whether the end of ::1:7000 is a port.
  const bool is_clear = std::ranges::count(plain, ':') < 2 || plain.starts_with('[');
  if (is_clear && host && port && *port != 0) return Address{*host, *port};
  return bad_input(tr("give HOST:PORT, as in 192.168.1.5:{port} or [fd00::5]:{port}, not {word}",
                      "port"_a = usual_port, "word"_a = in_quotes(text)));
}

std::vector<std::string> addresses_to_tell(const Address& listening) {
  const bool only_ipv4 = listening.host == "0.0.0.0";
  if (!only_ipv4 && !listening.host.empty() && listening.host != "::") return {listening.text()};
  std::vector<std::string> addresses = own_ip_addresses(!only_ipv4);
  if (addresses.empty()) addresses.emplace_back("localhost");
  for (std::string& address : addresses) address = Address{address, listening.port}.text();
  return addresses;
}

}  // namespace ludo
