#include "online/server/peer.hpp"

#include "base/text/translate.hpp"

namespace ludo {

Peer::Peer(EventLoop& loop, Connection connection, const Limits& limits, const Log& log)
    : loop_(loop),
      connection_(std::move(connection)),
      limits_(limits),
      log_(log),
      messages_(limits.messages),
      chat_(limits.chat),
      silence_timer_(loop),
      hold_timer_(loop) {}

void Peer::start(Handlers handlers) {
  handlers_ = std::move(handlers);
  connection_.start(
      longest_from_client,
      {[this](const Result<std::string>& line) { on_line(line); }, handlers_.on_gone});
  if (!is_local()) check_silence();
}

void Peer::on_line(const Result<std::string>& line) {
  const InEnglish english;
  if (connection_.is_unencrypted()) {
    dismiss({Goodbye::Reason::version,
             fmt::format("the server speaks version {} of the protocol, which needs TLS 1.3",
                         network_protocol)});
    return;
  }
  last_heard_ = Clock::now();
  if (!messages_.take(last_heard_) && !is_local()) {
    dismiss({Goodbye::Reason::flood});
    return;
  }
  if (line && line->find_first_not_of(" \t") == std::string::npos) return;
  const auto message = line.and_then(read_from_client);
  if (!message) {
    dismiss({Goodbye::Reason::malformed, message.error().message});
  } else if (const auto* other = std::get_if<OtherProtocol>(&*message)) {
    dismiss({Goodbye::Reason::version,
             fmt::format("the server speaks version {} of the protocol, and the client version {}",
                         network_protocol, other->version)});
  } else if (!std::holds_alternative<Pong>(*message)) {
    handlers_.on_message(*message);
  }
}

void Peer::check_silence() {
  const auto now = Clock::now();
  const auto quiet = limits_.silence / 4;
  const bool is_late_to_join = table == nullptr && !is_held_ && age() >= 2 * quiet;
  if (now - last_heard_ >= limits_.silence || is_late_to_join) {
    dismiss({Goodbye::Reason::stalled});
    return;
  }
  const bool sends_ping = now - last_heard_ >= quiet;
  silence_timer_.set((sends_ping ? now : last_heard_) + quiet, [this] { check_silence(); });
  if (sends_ping) send(Ping{});
}

void Peer::send_lines(std::string_view lines) {
  connection_.send(lines);
  if (connection_.unsent() > limits_.unsent + past_bytes_ && !is_local())
    dismiss({Goodbye::Reason::stalled});
}

void Peer::send_past(std::string_view lines) {
  past_bytes_ = lines.size();
  send_lines(lines);
}

void Peer::dismiss(const Goodbye& goodbye) {
  if (is_dismissed_) return;
  if (goodbye.reason != Goodbye::Reason::stopping) {
    log_(fmt::format("{}: sent away: {}{}{}", address(), to_string(goodbye.reason),
                     goodbye.detail.empty() ? "" : ": ", goodbye.detail));
  }
  connection_.send(server_line(goodbye));
  hang_up();
}

void Peer::hang_up() {
  if (std::exchange(is_dismissed_, true)) return;
  silence_timer_.cancel();
  hold_timer_.cancel();
  connection_.finish();
  // Posted, since a table may be looping over its peers.
  loop_.post(lifetime_.guard(handlers_.on_dismissed));
}

void Peer::hold(Clock::time_point until, Task task) {
  is_held_ = true;
  hold_timer_.set(until, std::move(task));
}

}  // namespace ludo
