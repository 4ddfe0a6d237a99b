#include "support/program/wire.hpp"

#include <map>

#include "io/connect_attempt.hpp"
#include "online/dice/hash_chain.hpp"
#include "online/secrets.hpp"

namespace ludo::test {
namespace {

EventLoop& wires_loop() {
  static EventLoop loop;
  return loop;
}

void run_wires_until(const std::function<bool()>& condition) {
  const auto deadline = Clock::now() + std::chrono::seconds(30);
  Timer timer(wires_loop());
  while (!condition()) {
    if (Clock::now() > deadline) throw std::runtime_error("nothing came over the connection");
    timer.set(Clock::now() + std::chrono::microseconds(200), [] { wires_loop().stop(); });
    wires_loop().run();
  }
}

Connection connection_to(const std::string& port) {
  std::optional<Connected> made;
  const ConnectAttempt attempt(wires_loop(),
                               {"127.0.0.1", static_cast<std::uint16_t>(std::stoi(port))},
                               [&](Connected result) { made.emplace(std::move(result)); });
  run_wires_until([&] { return made.has_value(); });
  if (!*made) throw std::runtime_error("port " + port + ": " + made->error().cause);
  return std::move(**made);
}

const HashChain& chain_of_wires(int number) {
  static std::map<int, HashChain> chains;
  return chains.try_emplace(number, hash_of(std::to_string(number))).first->second;
}

}  // namespace

struct Wire::State {
  explicit State(Connection made) : connection(std::move(made)) {
    connection.start(megabyte,
                     {[this](const auto& line) { take(nlohmann::json::parse(line.value())); },
                      [this] { has_ended = true; }});
  }

  void take(nlohmann::json message) {
    if (answers_for_dice && message.value("type", "").starts_with("want_")) {
      connection.send(answer_to(message).dump() + "\n");
    } else {
      messages.push_back(std::move(message));
    }
  }

  Connection connection;
  std::deque<nlohmann::json> messages;
  bool answers_for_dice = true;
  bool has_ended = false;
};

Wire::Wire(const std::string& port) : Wire(connection_to(port)) {}

Wire::Wire(Connection connection) : state_(std::make_shared<State>(std::move(connection))) {}

void Wire::answer_for_dice(bool does) {
  state_->answers_for_dice = does;
}

nlohmann::json Wire::answer_to(const nlohmann::json& request) {
  if (request["type"] == "want_chain") {
    const int chain = request["chain"];
    return {
        {"type", "commit"}, {"chain", chain}, {"commitment", chain_of_wires(chain).commitment()}};
  }
  const int draw = request["draw"];
  return {{"type", "link"}, {"draw", draw}, {"link", chain_of_wires(chain_for(draw)).link(draw)}};
}

void Wire::send_bytes(std::string_view bytes) const {
  state_->connection.send(bytes);
  run_wires_until([&] { return state_->connection.unsent() == 0 || state_->has_ended; });
}

nlohmann::json Wire::next() {
  auto& messages = state_->messages;
  run_wires_until([&] { return !messages.empty() || state_->has_ended; });
  if (messages.empty()) return nullptr;
  nlohmann::json message = std::move(messages.front());
  messages.pop_front();
  return message;
}

nlohmann::json Wire::table_with(const std::string& key, const nlohmann::json& value) {
  while (true) {
    if (nlohmann::json table = next("table"); table[key] == value) return table;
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

Door::Door()
    : acceptor_(Acceptor::open(wires_loop(), {"127.0.0.1", 0}, make_tls_identity(),
                               [this](Connection caller) { callers_.push_back(std::move(caller)); })
                    .value()) {}

Wire Door::accept() {
  run_wires_until([&] { return !callers_.empty(); });
  Wire wire(std::move(callers_.front()));
  callers_.pop_front();
  return wire;
}

}  // namespace ludo::test
