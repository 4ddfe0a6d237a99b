// The command lines of host, join and serve.
#include "network_games.hpp"

namespace ludo::test {
namespace {

TEST_CASE("a wrong call to host, join or serve says why") {
  const Home home;
  home.write("taken", "mine");
  const std::vector<std::pair<Words, std::string>> calls{
      {on_loopback("host", {"--seed", "1"}), "host takes no --seed"},
      {on_loopback("host", {"--dice", "manual"}), "could not check a real die"},
      {on_loopback("host", {"--seats", "human,remot"}), "did you mean \"remote\""},
      {on_loopback("host", {"--allow", "hint"}), "did you mean \"hints\""},
      {on_loopback("host", {"--wait", "0"}), "--wait"},
      {on_loopback("host", {"--turn-time", "soon"}), "--turn-time"},
      {on_loopback("host", {"--code", "x7k2m9p4q8"}), "for a made-up one"},
      {on_loopback("host", {"--code", " - "}), "--code"},
      {on_loopback("host", {"--save", "taken"}), "exists already"},
      {on_loopback("host", {"--name", "Ada", "--seats", "human,remote"}), "--name goes with"},
      {on_loopback("host", {"--resume"}), "no unfinished game"},
      {on_loopback("host", {"--port", "70000"}), "--port"},
      {on_loopback("serve", {"--max-tables", "none"}), "--max-tables"},
      {{"play", "--seats", "human,remote"}, "ludo host"},
      {{"join", "127.0.0.1:1"}, "--code"},
      {{"join", "127.0.0.1:http", "--code", "x"}, "give HOST:PORT"},
      {{"join", "127.0.0.1:1", "--code", "x", "--rules", "kids"}, "add --open"},
      {{"join", "127.0.0.1:1", "--open", "--seats", "human,hard:a.net"}, "only the built-in bots"}};
  for (const auto& [words, cause] : calls) {
    const Finished finished = home.run(words);
    CHECK_HAS(finished.err, cause);
    CHECK(finished.status == 2);
  }
  const Door taken;
  const Finished busy = home.run(on_loopback("host", {"--port", taken.port()}));
  CHECK(busy.status == 1);
  CHECK_HAS(busy.err, "can't listen on 127.0.0.1:" + taken.port());
}

}  // namespace
}  // namespace ludo::test
