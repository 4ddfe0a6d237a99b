#include "support/program/relay.hpp"

#include <array>
#include <stdexcept>

#include <arpa/inet.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>

namespace ludo::test {
namespace {

constexpr int poll_milliseconds = 5;

sockaddr_in loopback_port(int port) {
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_port = htons(static_cast<std::uint16_t>(port));
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  return address;
}

File own_socket(int descriptor) {
  // So that no program that a test starts keeps the connection open.
  fcntl(descriptor, F_SETFD, FD_CLOEXEC);
  const int yes = 1;
  setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
  return File(descriptor);
}

File socket_to(int port) {
  File made = own_socket(socket(AF_INET, SOCK_STREAM, 0));
  const sockaddr_in address = loopback_port(port);
  const bool is_connected =
      connect(made.descriptor(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
  return is_connected ? std::move(made) : File();
}

void send_all(const File& socket, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t sent = send(socket.descriptor(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent < 0) return;
    bytes.remove_prefix(sent);
  }
}

}  // namespace

Relay::Relay(const std::string& target_port, std::string greeting)
    : greeting_(std::move(greeting)),
      listener_(own_socket(socket(AF_INET, SOCK_STREAM, 0))),
      target_(target_port.empty() ? 0 : std::stoi(target_port)) {
  sockaddr_in address = loopback_port(0);
  socklen_t size = sizeof address;
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  if (bind(listener_.descriptor(), generic, size) != 0 || listen(listener_.descriptor(), 8) != 0 ||
      getsockname(listener_.descriptor(), generic, &size) != 0) {
    throw std::runtime_error("no free port");
  }
  port_ = std::to_string(ntohs(address.sin_port));
  thread_ = std::thread([this] { run(); });
}

Relay::~Relay() {
  stops_ = true;
  thread_.join();
}

std::string Relay::bytes() const {
  const std::scoped_lock lock(mutex_);
  return bytes_;
}

void Relay::redirect(const std::string& target_port) {
  target_ = std::stoi(target_port);
}

void Relay::run() {
  while (!stops_) {
    pollfd caller{listener_.descriptor(), POLLIN, 0};
    if (poll(&caller, 1, poll_milliseconds) <= 0) continue;
    const File client = own_socket(accept(listener_.descriptor(), nullptr, nullptr));
    ++calls_;
    send_all(client, greeting_);
    const int target = target_;
    const File server = target != 0 ? socket_to(target) : File();
    if (target == 0 || server.is_open()) pass_on(client, server, target);
  }
}

void Relay::pass_on(const File& client, const File& server, int target) {
  while (!stops_ && target_ == target) {
    std::array<pollfd, 2> ends{
        {{client.descriptor(), POLLIN, 0}, {server.descriptor(), POLLIN, 0}}};
    if (holds_) ends[0].fd = -1;
    if (poll(ends.data(), ends.size(), poll_milliseconds) <= 0) continue;
    const bool is_from_server = ends[1].revents != 0;
    if (!is_from_server && holds_) continue;
    std::string bytes = read_some((is_from_server ? server : client).descriptor()).value_or("");
    if (bytes.empty()) return;
    if (is_from_server && alters_.exchange(false))
      bytes.back() = static_cast<char>(bytes.back() ^ 1);
    const std::scoped_lock lock(mutex_);
    bytes_ += bytes;
    send_all(is_from_server ? client : server, bytes);
  }
}

std::string unencrypted_exchange(const std::string& port, std::string_view bytes) {
  const File socket = socket_to(std::stoi(port));
  send_all(socket, bytes);
  return read_rest(socket.descriptor(), megabyte).value_or("");
}

}  // namespace ludo::test
