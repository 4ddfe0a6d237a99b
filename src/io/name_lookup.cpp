#include "io/name_lookup.hpp"

#include <mutex>
#include <thread>

#include <asio/io_context.hpp>

#include "io/connection_state.hpp"

namespace ludo {

IpAddresses system_resolver(const std::string& host) {
  if (is_localhost({host})) return std::vector<std::string>{"127.0.0.1", "::1"};
  asio::error_code error;
  asio::ip::make_address(host, error);
  if (!error) return std::vector{host};
  asio::io_context context;
  std::vector<std::string> ip_addresses;
  for (const auto& each : asio::ip::tcp::resolver(context).resolve(
           host, "0", asio::ip::tcp::resolver::numeric_service, error))
    ip_addresses.push_back(each.endpoint().address().to_string());
  // Not by cause_of: the catalogue of translations may be gone before an abandoned thread ends.
  if (ip_addresses.empty()) return failure(error.message());
  return ip_addresses;
}

struct NameLookup::Mailbox {
  std::mutex mutex;
  EventLoop* loop = nullptr;  ///< until the lookup is abandoned
  Handler handler;            ///< only for the loop's thread
};

NameLookup::NameLookup(EventLoop& loop, std::string host, Resolver resolver, Handler handler)
    : mailbox_(std::make_shared<Mailbox>()) {
  mailbox_->loop = &loop;
  mailbox_->handler = std::move(handler);
  std::thread([mailbox = mailbox_, host = std::move(host), resolver = std::move(resolver)] {
    const IpAddresses found = resolver(host);
    const std::scoped_lock lock(mailbox->mutex);
    if (mailbox->loop == nullptr) return;
    mailbox->loop->post([mailbox, found] {
      if (const Handler waiting = std::exchange(mailbox->handler, {})) waiting(found);
    });
  }).detach();
}

NameLookup::~NameLookup() {
  const std::scoped_lock lock(mailbox_->mutex);
  mailbox_->loop = nullptr;
  mailbox_->handler = {};
}

}  // namespace ludo
