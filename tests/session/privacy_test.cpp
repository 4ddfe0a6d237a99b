// Real processes, with someone on the way who reads, alters, delays and impersonates.
#include <filesystem>

#include "network_games.hpp"
#include "support/program/relay.hpp"

namespace ludo::test {
namespace {

namespace fs = std::filesystem;

Words hosting_with_a_made_up_code() {
  return on_loopback(
      "host", {"--rules", "kids", "--seats", "human:Ada,remote", "--position", red_will_choose});
}

Words joining_by(const std::string& port, const std::string& code) {
  return {"join", "127.0.0.1:" + port, "--code", code, "--name", "Bonifacio"};
}

std::vector<nlohmann::json> tickets_in(const Home& home) {
  std::vector<nlohmann::json> tickets;
  for (const auto& entry : fs::directory_iterator(home / ".local/share/ludo/tickets")) {
    if (entry.path().extension() == ".json")
      tickets.push_back(nlohmann::json::parse(contents_of(entry.path())));
  }
  return tickets;
}

TEST_CASE("a relay reads nothing, and what it alters is never played") {
  const Home ada;
  const Home bo;
  Process host(ada, hosting_with_a_made_up_code());
  Relay relay(host.port());
  Process guest(bo, joining_by(relay.port(), code_of(host)), "say between ourselves\n");
  host.wait_for("between ourselves");
  guest.wait_for("Waiting for Ada");
  relay.alter_once();
  host.type("say garbled\n");
  guest.wait_for("The connection is back.");
  check_ends_well({&host, &guest});
  check_same_game({&ada, &bo});
  CHECK(relay.calls() == 2);
  const std::string token = tickets_in(bo).at(0)["token"];
  for (const std::string& secret :
       Words{code_of(host), token, "between ourselves", "Bonifacio", "\"type\""})
    CHECK_FALSE(contains(relay.bytes(), secret));
}

TEST_CASE("a relay that delays a guest's links costs proof, and never the game") {
  const Home ada;
  const Home bo;
  // With undo allowed, no link is asked for ahead of its roll.
  Process host(ada, hosting_a_choice({"--allow", "undo"}));
  Relay relay(host.port());
  Process guest(bo, joining(relay.port()));
  guest.wait_for("Waiting for Ada");
  relay.hold(true);
  host.type("\n");
  for (const Process* each : {&host, &guest}) each->wait_for("A roll is unproven");
  relay.hold(false);
  check_ends_well({&host, &guest}, some_are_unproven);
  CHECK_HAS(guest.output(), "The rolls are proven again.");
  CHECK_HAS(lines_of(guest.output()).back(), " unproven: ");
  CHECK(lines_of(guest.output()).back() == lines_of(host.output()).back());
  CHECK_FALSE(contains(guest.output(), "fair"));
}

TEST_CASE("an impostor who doesn't know a made-up code hears nothing, and has one try") {
  const Home ada;
  const Home bo;
  const Process host(ada, hosting_with_a_made_up_code());
  Door impostor;
  const Relay relay(impostor.port());
  Process guest(bo, joining_by(relay.port(), code_of(host)));
  CHECK(impostor.accept().next().is_null());
  CHECK(guest.wait_for_exit() == 2);
  CHECK_HAS(guest.output(), "wrong code, or not the host that made it");
  CHECK(relay.calls() == 1);
}

TEST_CASE("a mistyped code is status 2, and is not sent") {
  const Home ada;
  const Home bo;
  const Process host(ada, hosting_with_a_made_up_code());
  const std::string code = code_of(host);
  for (const std::string& slip : Words{code.substr(1), code + "a", "O" + code.substr(1)}) {
    const Finished finished = bo.run(joining_by(host.port(), slip));
    CHECK(finished.status == 2);
    CHECK_HAS(finished.err, "check each letter");
  }
}

TEST_CASE("a token goes to no other key, whoever answers at its address") {
  const Home ada;
  const Home bo;
  const Process host(ada, hosting_a_choice());
  Relay relay(host.port());
  Process guest(bo, joining(relay.port(), {"--name", "Bo"}));
  guest.wait_for("Waiting for Ada");
  CHECK(said_after(guest, "should see the key ") == said_after(host, "should see the key "));
  const std::string token = tickets_in(bo).at(0)["token"];

  Door impostor;
  relay.redirect(impostor.port());
  CHECK(impostor.accept().next().is_null());
  CHECK(guest.wait_for_exit() == 1);
  CHECK_HAS(guest.output(), "has another key than this game's");
  // The same command trusts the first key that it meets, but as someone new.
  const Process again(bo, joining(relay.port(), {"--name", "Bo"}));
  CHECK(impostor.accept().next("join")["token"] != token);
  Process(bo, joining(host.port(), {"--name", "Bo"}))
      .wait_for("Bo plays Yellow, at this keyboard.");
}

TEST_CASE("a host's key is private, lasts, and is never replaced for being damaged") {
  const Home ada;
  const auto key_of_a_table = [&] {
    return said_after(Process(ada, hosting_a_choice()), "the key ");
  };
  const std::string first = key_of_a_table();
  const std::string path = ada / ".local/share/ludo/hosted/key.pem";
  const auto owners_only = fs::perms::owner_read | fs::perms::owner_write;
  CHECK(fs::status(path).permissions() == owners_only);
  fs::permissions(path, fs::perms::all);
  CHECK(key_of_a_table() == first);
  CHECK(fs::status(path).permissions() == owners_only);

  ada.write(".local/share/ludo/hosted/key.pem", "damaged");
  const Finished refused = ada.run(hosting_a_choice());
  CHECK(refused.status == 1);
  CHECK_HAS(refused.err, "key.pem: this is not a private key");
  CHECK(contents_of(path) == "damaged");
}

TEST_CASE("a table whose key is lost gets a code for its new one") {
  const Home ada;
  const Home bo;
  const std::string before = code_of(Process(ada, hosting_with_a_made_up_code()));
  fs::remove(ada / ".local/share/ludo/hosted/key.pem");
  const Process host(ada, {"host", "--resume"});
  CHECK(code_of(host) != before);
  Process(bo, joining_by(host.port(), code_of(host))).wait_for("Waiting for Ada");
}

TEST_CASE("a server speaks no older TLS") {
  const Home home;
  const Process server(home, on_loopback("serve"));
  const auto connects_with = [&](const std::string& version) {
    const std::string command =
        "/usr/bin/python3 -c 'import socket, ssl; c = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT); "
        "c.check_hostname = False; c.verify_mode = ssl.CERT_NONE; c.maximum_version = ssl.TLSVersion." +
        version + "; c.wrap_socket(socket.create_connection((\"127.0.0.1\", " + server.port() +
        ")))' 2>/dev/null";
    return std::system(command.c_str()) == 0;
  };
  CHECK(connects_with("TLSv1_3"));
  CHECK_FALSE(connects_with("TLSv1_2"));
}

TEST_CASE("a table and a ticket of version 1 go on to their end, with the new dice") {
  const Home ada;
  const Home zoe;
  ada.write(".local/share/ludo/hosted/9ee2d9c40ffbebcc.table",
            contents_of(TESTS_DIR "/fixtures/v1/hosted.table"));
  zoe.write(".local/share/ludo/tickets/old.json",
            contents_of(TESTS_DIR "/fixtures/v1/ticket.json"));
  Process first(ada, {"host", "--resume", "--port", "0"});
  Words again{"join", "127.0.0.1:" + first.port()};
  SUBCASE("by resuming") {
    again.emplace_back("--resume");
  }
  SUBCASE("by the code, at another port") {
    again = joined(again, {"--code", "K7M-4QX", "--name", "Zoë"});
  }
  Process guest(zoe, joined(again, {"--save", "ours.jsonl"}));
  first.wait_for("Zoë is back.");
  guest.wait_for("Zoë plays Green, at this keyboard.");
  check_ends_well({&first, &guest}, some_are_unproven);
  CHECK(std::stoi(lines_of(guest.output()).back()) >= 18);
  CHECK(tickets_in(zoe).size() == 2);
}

}  // namespace
}  // namespace ludo::test
