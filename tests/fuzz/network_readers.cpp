// Whole conversations with a real server and a real client, within this process, and the files
// that they keep.
#include "fuzz/readers.hpp"
#include "game/saves/save_file.hpp"
#include "online/client/client.hpp"
#include "online/secrets.hpp"
#include "online/server/server.hpp"
#include "rules/words.hpp"
#include "support/temp_folder.hpp"
#include "ui/plain/plain_network.hpp"

namespace ludo::test {
namespace {

/// Lets the loop do what is ready, and a few things that follow from that.
void turn_over(EventLoop& loop) {
  for (int turns = 0; turns < 6; ++turns) {
    loop.post([&] { loop.stop(); });
    loop.run();
  }
}

/// Whatever a server was told, its journals must open again, and its own client must read it.
class Guests {
public:
  Guests() {
    for (auto& guest : guests_) {
      guest.emplace(server_.connect().value())
          .start(longest_from_server, {[this](const auto& line) { hear(line.value()); }, [] {}});
    }
  }

  /// A line that begins with a digit is from another guest than the first.
  void say(std::string_view line) {
    const bool is_numbered = !line.empty() && line.front() >= '0' && line.front() <= '9';
    const std::size_t guest = is_numbered ? (line.front() - '0') % guests_.size() : 0;
    guests_.at(guest)->send(std::string(line.substr(is_numbered ? 1 : 0)) + "\n");
    turn_over(loop_);
  }

  bool leave() {
    insist(server_.tables().close().has_value(), "the tables are saved");
    for (const std::string& path : table_paths(folder_.path())) {
      const auto table = read_table(path);
      insist(table.has_value(), "the journal opens: " + (table ? "" : table.error().message));
    }
    return was_welcomed_;
  }

private:
  void hear(const std::string& line) {
    const auto message = read_from_server(line);
    insist(message.has_value(), "a client can read " + line);
    was_welcomed_ = was_welcomed_ || std::holds_alternative<Welcome>(*message);
  }

  TempFolder folder_;
  EventLoop loop_;
  // No fuzzer can guess a link, so no roll waits for one.
  Server server_{
      {.loop = loop_, .limits = {.first_guess = {}, .longest_guess = {}, .link_wait = {}}},
      folder_.path(),
      Server::Kind::open_to_all};
  std::array<std::optional<Connection>, 4> guests_;
  bool was_welcomed_ = false;
};

}  // namespace

bool try_server(std::string_view bytes) {
  Guests guests;
  for (const std::string_view line : split(bytes, '\n')) guests.say(line);
  return guests.leave();
}

bool try_client(std::string_view bytes) {
  const TempFolder folder;
  EventLoop loop;
  std::optional<Connection> server;
  const auto connect = [&] {
    auto ends = Connection::pair(loop).value();
    server.emplace(std::move(ends.first))
        .start(longest_from_client, {[](const auto& line) {
                                       insist(line.and_then(read_from_client).has_value(),
                                              "a server can read its client");
                                     },
                                     [] {}});
    return Result<Connection>(std::move(ends.second));
  };
  Client client(loop, {connect, {{.code = "CODE"}, fresh_secret()}, {"here"}},
                {Library(folder / "games", folder / "cache"), Tickets(folder / "tickets")});
  OnlineStatus before = client.online();
  client.listen_for_news([&](const Client::News&) {
    const OnlineStatus& online = client.online();
    const std::string shown =
        plain_welcome(online) + plain_news(std::exchange(before, online), online);
    for (const std::string_view line : split(shown, '\n'))
      insist(printable(line) == line, "news is fit to be shown");
  });
  while (!server) turn_over(loop);
  for (const std::string_view line : split(bytes, '\n')) {
    server->send(std::string(line) + "\n");
    turn_over(loop);
  }
  if (client.online().fault) insist_on_message(client.online().fault->message);
  if (client.journal() != nullptr)
    insist(read_save(client.journal()->path()).has_value(), "the client's save opens");
  return client.online().generation > 0;
}

// As a server's journal and key, and as a ticket and its links.
bool try_tables(std::string_view bytes) {
  static const TempFolder folder;
  folder.write("ticket.json", bytes);
  const bool is_ticket = !Tickets(folder.path()).all().empty();
  std::ignore = read_tls_identity(std::string(bytes));
  insist(LinkLog(folder / "ticket.json").give(0, "", "") == std::nullopt, "no chain is nameless");
  auto table = parse_table(bytes, "table");
  if (!accepted(table)) return is_ticket;
  table->header.secret = hash_of("");
  const std::string again =
      table_header_line(table->header) + "\n" + lobby_line(table->lobby) + "\n";
  insist(parse_table(again, "again").has_value(), "a table reads back");
  const std::string past = table->transcript.lines(bytes);
  for (const std::string_view line : split(past, '\n'))
    insist(line.empty() || read_from_server(line), "a client can read the game so far");
  return true;
}

}  // namespace ludo::test
