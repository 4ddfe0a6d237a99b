// Whole conversations with a real server and a real client, within this process, and the files
// that they keep.
#include <nlohmann/json.hpp>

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

  /// A line that begins with a digit is from another guest than the first. "$table" stands for the
  /// id in the last welcome.
  void say(std::string_view line) {
    const bool is_numbered = !line.empty() && line.front() >= '0' && line.front() <= '9';
    const std::size_t guest = is_numbered ? (line.front() - '0') % guests_.size() : 0;
    std::string text(line.substr(is_numbered ? 1 : 0));
    replace_all(text, "$table", table_);
    guests_.at(guest)->send(text + "\n");
    turn_over(loop_);
  }

  bool leave() {
    insist(server_.tables().close().has_value(), "the tables are saved");
    for (const std::string& path : table_paths(folder_.path())) {
      const auto table = read_table(path);
      insist(table.has_value(), "the journal opens: " + (table ? "" : table.error().message));
    }
    return !table_.empty() && !was_malformed_;
  }

private:
  void hear(const std::string& line) {
    const auto message = read_from_server(line);
    insist(message.has_value(), "a client can read " + line);
    if (const auto* welcome = std::get_if<Welcome>(&*message)) table_ = welcome->table;
    const auto* goodbye = std::get_if<Goodbye>(&*message);
    was_malformed_ =
        was_malformed_ || (goodbye != nullptr && goodbye->reason == Goodbye::Reason::malformed);
  }

  TempFolder folder_;
  EventLoop loop_;
  // A fuzzer can't guess a link, so no roll waits for one. Links that come before the roll count.
  Server server_{{.loop = loop_,
                  .limits = {.first_guess_delay = {}, .longest_guess_delay = {}, .link_wait = {}}},
                 folder_.path(),
                 Server::Kind::open_to_all};
  std::array<std::optional<Connection>, 4> guests_;
  std::string table_;
  bool was_malformed_ = false;
};

/// Whatever a client was told, it must show only plain text, and its save must open.
class Player {
public:
  Player() {
    // With a known chain at this table, a seed can hold draws that have the client's links.
    static const Json chain{{"type", "chain"},
                            {"chain", 0},
                            {"commitment", HashChain(known_secret).commitment()},
                            {"secret", known_secret}};
    folder_.write(Tickets(".").links_path({.token = known_secret, .table = "6807ccba9547c9d3"}),
                  json_text(chain) + "\n");
    start();
  }

  /// A line is from the server, except that "!" starts the client again, and ">" is followed by
  /// what its player asks for.
  void take(std::string_view line) {
    if (line == "!") {
      start();
    } else if (line.starts_with('>')) {
      ask(read_from_client(line.substr(1)).value_or(Unknown{}));
    } else if (client_->online().link != OnlineStatus::Link::ended) {
      server_->send(std::string(line) + "\n");
      turn_over(loop_);
    }
  }

  bool leave() {
    const OnlineStatus& online = client_->online();
    if (online.fault) insist_on_message(online.fault->message);
    if (client_->journal() != nullptr)
      insist(read_save(client_->journal()->path()).has_value(), "the client's save opens");
    return online.generation > 0 && !online.fault;
  }

private:
  void start() {
    client_.reset();
    server_.reset();
    client_.emplace(
        loop_,
        JoinPlan{
            [this] { return connect(); }, {{.code = "CODE"}, known_secret, known_secret}, {"here"}},
        ClientConfig{Library(folder_ / "games", ""), Tickets(folder_.path())});
    shown_ = client_->online();
    client_->listen_for_news([this](const Client::News&) { show(client_->online()); });
    while (!server_) turn_over(loop_);
  }

  Result<Connection> connect() {
    auto ends = Connection::pair(loop_).value();
    const auto hear = [](const Result<std::string>& line) {
      insist(line.and_then(read_from_client).has_value(), "a server can read its client");
    };
    server_.emplace(std::move(ends.first)).start(longest_from_client, {hear, [] {}});
    return std::move(ends.second);
  }

  void ask(const FromClient& message) {
    if (const auto* request = std::get_if<LobbyRequest>(&message)) {
      const auto* set = std::get_if<SetSeat>(request);
      if (set == nullptr || client_->online().generation == 0) {
        client_->request(*request);
        return;
      }
      Seats seats = client_->game().seats();
      seats[set->colour] = set->seat;
      client_->submit(set->colour, UseSeats{seats});
    } else if (const auto* act = std::get_if<Act>(&message)) {
      client_->submit(act->colour, act->action);
    }
  }

  void show(const OnlineStatus& online) {
    const std::string text =
        plain_welcome(online) + plain_news(std::exchange(shown_, online), online);
    for (const std::string_view line : split(text, '\n'))
      insist(printable(line) == line, "news is fit to be shown");
  }

  static inline const std::string known_secret = std::string(secret_digits, 'a');

  TempFolder folder_;
  EventLoop loop_;
  std::optional<Connection> server_;
  std::optional<Client> client_;
  OnlineStatus shown_;
};

bool try_ticket_and_links(std::string_view bytes) {
  static const TempFolder folder;
  LinkLog links(folder.write("ticket.json", bytes));
  insist(links.give(0, "", "") == std::nullopt, "no chain is nameless");
  return links.first_own_draw() || !Tickets(folder.path()).all().empty();
}

}  // namespace

bool try_server(std::string_view bytes) {
  Guests guests;
  for (const std::string_view line : split(bytes, '\n')) guests.say(line);
  return guests.leave();
}

bool try_client(std::string_view bytes) {
  Player player;
  for (const std::string_view line : split(bytes, '\n')) player.take(line);
  return player.leave();
}

// As a server's journal, or else as a ticket and its links.
bool try_tables(std::string_view bytes) {
  auto table = parse_table(bytes, "table");
  if (!accepted(table)) return try_ticket_and_links(bytes);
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
