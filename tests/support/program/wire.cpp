#include "support/program/wire.hpp"

#include <arpa/inet.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>

namespace ludo::test {
namespace {

sockaddr_in loopback_port(int port) {
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_port = htons(static_cast<std::uint16_t>(port));
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  return address;
}

void await_input(const File& socket) {
  pollfd wanted{socket.descriptor(), POLLIN, 0};
  if (poll(&wanted, 1, 30'000) <= 0) throw std::runtime_error("nothing came over the connection");
}

/// So that no program that a test starts keeps the connection open.
File closed_on_exec(int descriptor) {
  fcntl(descriptor, F_SETFD, FD_CLOEXEC);
  return File(descriptor);
}

File tcp_socket() {
  File made = closed_on_exec(socket(AF_INET, SOCK_STREAM, 0));
  // So that bytes which are sent apart arrive apart.
  const int yes = 1;
  setsockopt(made.descriptor(), IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
  return made;
}

}  // namespace

Wire::Wire(const std::string& port) : socket_(tcp_socket()) {
  const sockaddr_in address = loopback_port(std::stoi(port));
  if (connect(socket_.descriptor(), reinterpret_cast<const sockaddr*>(&address), sizeof address) !=
      0)
    throw std::runtime_error("nobody listens on port " + port);
}

void Wire::send_bytes(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t sent = ::send(socket_.descriptor(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent < 0) return;
    bytes.remove_prefix(sent);
  }
}

nlohmann::json Wire::next() {
  while (true) {
    if (const auto line = lines_.take_line().value()) return nlohmann::json::parse(*line);
    if (lines_.exhausted()) return nullptr;
    await_input(socket_);
    lines_.feed(read_some(socket_.descriptor()).value_or(""));
  }
}

nlohmann::json Wire::next(std::string_view type) {
  std::string passed;
  for (nlohmann::json message = next(); !message.is_null(); message = next()) {
    if (message["type"] == type) return message;

    passed += message.dump() + "\n";
  }
  throw std::runtime_error("no " + std::string(type) + " came, but:\n" + passed);
}

std::string Wire::refusal_of(const nlohmann::json& message) {
  send(message);
  return next("refused")["reason"];
}

std::string Wire::goodbye() {
  std::string reason = next("error")["reason"];
  if (!next().is_null()) throw std::runtime_error("more came after the error");
  return reason;
}

Door::Door() : socket_(tcp_socket()) {
  sockaddr_in address = loopback_port(0);
  socklen_t size = sizeof address;
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  if (bind(socket_.descriptor(), generic, size) != 0 || listen(socket_.descriptor(), 8) != 0 ||
      getsockname(socket_.descriptor(), generic, &size) != 0) {
    throw std::runtime_error("no free port");
  }
  port_ = std::to_string(ntohs(address.sin_port));
}

Wire Door::accept() const {
  await_input(socket_);
  return Wire(closed_on_exec(::accept(socket_.descriptor(), nullptr, nullptr)));
}

}  // namespace ludo::test
