#include "io/connect_attempt.hpp"

#include <cerrno>
#include <future>
#include <list>
#include <optional>

#include "io/acceptor.hpp"
#include "support/check.hpp"

namespace ludo::test {
namespace {

using namespace std::chrono_literals;

Connected attempt(EventLoop& loop, const Address& address, const ConnectOptions& options) {
  std::optional<Connected> made;
  const ConnectAttempt call(
      loop, address,
      [&](Connected result) {
        made.emplace(std::move(result));
        loop.stop();
      },
      options);
  loop.run();
  return std::move(made).value();
}

TEST_CASE("a name whose first address is silent connects by its second") {
  EventLoop loop;
  const TlsIdentity identity = make_tls_identity();
  std::list<Connection> callers;
  const auto working = Acceptor::open(loop, {"127.0.0.1", 0}, identity, [&](Connection caller) {
    // The first call is never answered.
    callers.push_back(std::move(caller));
    if (callers.size() > 1) callers.back().start(100, {[](const auto&) {}, [] {}});
  });
  const auto twice = [](const std::string&) {
    return IpAddresses(std::vector<std::string>(2, "127.0.0.1"));
  };
  const Connected made = attempt(loop, {"name", working.value().port()}, {30s, twice});
  CHECK(made.value().fingerprint() == identity.fingerprint);
  CHECK(callers.size() == 2);
}

TEST_CASE(
    "a lookup that hangs holds up neither the time limit, the next lookup nor the loop's end") {
  std::promise<void> release;
  const auto hangs = [released = release.get_future().share()](const std::string&) -> IpAddresses {
    released.wait();
    return failure("too late");
  };
  {
    EventLoop loop;
    CHECK(attempt(loop, {"name", 1}, {1ms, hangs}).error().cause == system_message(ETIMEDOUT));
    const auto fails = [](const std::string&) -> IpAddresses { return failure("no such name"); };
    CHECK(attempt(loop, {"name", 1}, {30s, fails}).error().cause == "no such name");
  }
  release.set_value();
}

TEST_CASE("a key that TLS refuses is an error, like a port that can't be had") {
  EventLoop loop;
  const auto opened = Acceptor::open(loop, {"127.0.0.1", 0}, {"no key", ""}, [](Connection) {});
  CHECK_HAS(opened.error().message, "can't listen on 127.0.0.1:0");
}

TEST_CASE("a key is read back whole, and only with its own certificate") {
  const TlsIdentity one = make_tls_identity();
  const TlsIdentity other = make_tls_identity();
  CHECK(read_tls_identity(one.pem).value().fingerprint == one.fingerprint);
  const auto certificate_in = [](const std::string& pem) { return pem.find("-----BEGIN CERT"); };
  CHECK_FALSE(read_tls_identity(one.pem.substr(0, certificate_in(one.pem)) +
                                other.pem.substr(certificate_in(other.pem))));
  CHECK_FALSE(read_tls_identity(""));
}

}  // namespace
}  // namespace ludo::test
