// Addresses, codes, messages, and what is stored.
#include <chrono>
#include <filesystem>

#include "online/addresses.hpp"
#include "online/client/tickets.hpp"
#include "online/messages.hpp"
#include "online/secrets.hpp"
#include "online/server/table_file.hpp"
#include "support/check.hpp"
#include "support/games.hpp"
#include "support/temp_folder.hpp"

namespace ludo::test {
namespace {

TEST_CASE("an address is read as people type or paste it") {
  CHECK(read_address(" example.org:7\u00A0").value() == Address{"example.org", 7});
  CHECK(read_address("10.0.0.5").value() == Address{"10.0.0.5", usual_port});
  CHECK(read_address("[fd00::5]:7").value().text() == "[fd00::5]:7");
  CHECK(read_address("[fd00::5]").value().text() == "[fd00::5]:5836");
  for (const char* bad :
       {"", ":7", "host:", "host:0", "host:65536", "a b:7", "http://host:7", "[::1", "::1:7000"})
    CHECK_FALSE(read_address(bad));
  CHECK_FALSE(is_loopback({"127.example.org"}));
}

TEST_CASE("each refusal and each goodbye crosses the network as itself") {
  for (int index = 0; index <= static_cast<int>(Refusal::not_understood); ++index) {
    const auto refusal = static_cast<Refusal>(index);
    CHECK(std::get<Refusal>(read_from_server(server_line(refusal)).value()) == refusal);
  }
  const std::string manual = contents_of(TESTS_DIR "/../docs/protocol.md");
  for (int index = 1; index <= static_cast<int>(Goodbye::Reason::host_left); ++index) {
    const auto reason = static_cast<Goodbye::Reason>(index);
    CHECK(std::get<Goodbye>(read_from_server(server_line(Goodbye{reason})).value()).reason ==
          reason);
    CHECK_HAS(manual, "`" + std::string(to_string(reason)) + "`");
  }
}

TEST_CASE("a table's plan crosses whole, but for its paths") {
  TablePlan plan{setup_of("danish pawns=2", "human:Zoë,remote,hard:/home/a/ours.net"),
                 {true, false, 9, 0},
                 "x",
                 true};
  plan.setup.variant.name = "/home/a/ours.toml";
  const std::string line = client_line(Open{plan, fresh_secret()});
  CHECK_FALSE(contains(line, "/home"));
  const TablePlan read = std::get<Open>(read_from_client(line).value()).plan;
  CHECK(read.setup.variant == Variant{"ours", plan.setup.variant.rules});
  CHECK(read.setup.seats == setup_of("danish", "human:Zoë,remote,hard").seats);
  CHECK((read.options == plan.options && read.code == "x" && read.starts_when_full));
}

TEST_CASE("a damaged message is an error or a message, and what is read can be written") {
  const Setup setup = setup_of("kids", "human:Ada,easy", "red=5,20 yellow=8,40 turn=red");
  const std::string secret(secret_digits, 'a');
  const std::vector<std::string> lines{
      client_line(Open{{setup}, secret}),
      client_line(Join{"code", secret, {"A", "B"}, {Colour::red}}),
      client_line(LobbyRequest(SetSeat{Colour::red, usual_bot()})),
      client_line(Act{Colour::red, TakeHint{5}}),
      server_line(Welcome{secret.substr(0, 16), "code", setup, {}}),
      server_line(Presence{setup.seats, {Colour::red}, {}, {}, {}, {{1, "Zoë"}}}),
      server_line(Started{setup.seats, 1, "2026-01-01T00:00:00.000Z", 0}),
      server_line(DiceRecord(Drawn{0, {{Party::server, secret}}})),
      client_line(GiveLink{0, secret, {{Party::red, secret}}})};
  const std::array<std::string_view, 9> pieces{"",      "null",        "[]",          "{}",  "-1",
                                               "1e999", "\"\\ud800\"", "\"\\u001b\"", "\xFF"};
  Random random(5);
  int read = 0;
  for (int round = 0; round < 4000; ++round) {
    std::string line = lines[below(random, lines.size())];
    const std::size_t start = line.find(':', below(random, line.size()));
    if (start == std::string::npos) continue;
    line.replace(start + 1, line.find_first_of(",}", start) - start - 1,
                 pieces[below(random, pieces.size())]);
    const std::string again = read_from_client(line).map(client_line).value_or("") +
                              read_from_server(line).map(server_line).value_or("");
    read += again.size() > 10 ? 1 : 0;
    REQUIRE_FALSE(contains(again, "u001b"));
  }
  CHECK(read > 100);
}

TEST_CASE("a table's journal and a ticket of version 1 open whole") {
  const StoredTable table = read_table(TESTS_DIR "/fixtures/v1/hosted.table").value();
  CHECK(to_string(table.game.value().position()) ==
        "red=0,16 green=0,0 yellow=0,17 turn=red sixes=1");
  CHECK(table.header.plan.options == TableOptions{.undo = true, .wait = 90});
  CHECK(table.header.host.value().listening == Address{"127.0.0.1", 6002});
  CHECK(table.host_left);

  const TempFolder folder;
  folder.write("any.json", contents_of(TESTS_DIR "/fixtures/v1/ticket.json"));
  const Ticket ticket = Tickets(folder.path())
                            .for_invitation({"localhost:6002", "K7M4QX", {"ZOË"}}, "any key")
                            .value();
  CHECK(ticket.table == table.header.id);
  CHECK(table.lobby.colours_of(hash_of(ticket.token)) == ColourSet{Colour::green});
  const std::string past =
      table.transcript.lines(contents_of(TESTS_DIR "/fixtures/v1/hosted.table"));
  const auto old =
      std::get<OldDice>(std::get<DiceRecord>(read_from_server(split(past, '\n').front()).value()));
  CHECK(ticket.old_commitment == hash_of(old.secret));
  CHECK(ticket.old_contribution == old.contributions[Colour::green]);
  CHECK(table.dice.count() == RollCount{18, 18, true});
  CHECK(table.header.secret.empty());
}

TEST_CASE("a token goes to no other key, code or name, and one with no key to no other address") {
  const TempFolder folder;
  const std::string path =
      folder.write("any.json", contents_of(TESTS_DIR "/fixtures/v1/ticket.json"));
  const Tickets tickets(folder.path());
  const std::string key = fresh_secret();
  CHECK_FALSE(tickets.for_invitation({"example.org:6002", "k7m-4qx"}, key));
  CHECK_FALSE(tickets.for_invitation({"127.0.0.1:6003", "k7m-4qx"}, key));
  Ticket ticket = tickets.for_invitation({"127.0.0.1:6002", "k7m-4qx"}, key).value();
  std::filesystem::remove(path);
  ticket.key = key;
  REQUIRE(tickets.store(ticket).has_value());
  CHECK(tickets.for_invitation({"example.org:7", "k7m-4qx"}, key).value().token == ticket.token);
  CHECK_FALSE(tickets.for_invitation({"127.0.0.1:6002", "k7m-4qx"}, fresh_secret()));
  CHECK_FALSE(tickets.for_invitation({"127.0.0.1:6002", "other"}, key));
  CHECK_FALSE(tickets.for_invitation({"127.0.0.1:6002", "k7m-4qx", {"Bo"}}, key));
}

TEST_CASE("the ticket last kept comes first, whatever the times of the files") {
  const TempFolder folder;
  const std::string old = contents_of(TESTS_DIR "/fixtures/v1/ticket.json");
  const std::string path = folder.write("any.json", old);
  const Tickets tickets(folder.path());
  Ticket ticket = tickets.all().at(0);
  ticket.invitation.code = "later";
  ticket.key = fresh_secret();
  REQUIRE(tickets.store(ticket).has_value());
  std::filesystem::last_write_time(path,
                                   std::filesystem::last_write_time(path) + std::chrono::hours(1));
  CHECK(tickets.all().at(0).invitation.code == "later");
}

}  // namespace
}  // namespace ludo::test
