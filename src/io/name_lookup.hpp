#pragma once

#include <string>
#include <vector>

#include "base/error.hpp"
#include "io/event_loop.hpp"

namespace ludo {

/// At least one IP address, the likeliest first.
using IpAddresses = Result<std::vector<std::string>>;
/// It may take as long as it likes.
using Resolver = std::function<IpAddresses(const std::string& host)>;

IpAddresses system_resolver(const std::string& host);

/// The system's lookup can't be interrupted, and Asio would wait for it at the next lookup and at
/// the program's end. So each lookup has a thread of its own, which the destructor abandons.
class NameLookup {
public:
  using Handler = std::function<void(const IpAddresses&)>;

  /// It does not keep the loop running.
  NameLookup(EventLoop& loop, std::string host, Resolver resolver, Handler handler);
  NameLookup(const NameLookup&) = delete;
  NameLookup& operator=(const NameLookup&) = delete;
  ~NameLookup();

private:
  struct Mailbox;
  std::shared_ptr<Mailbox> mailbox_;
};

}  // namespace ludo
