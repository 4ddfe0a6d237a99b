// What each reason of a Goodbye means.
#include "base/text/translate.hpp"
#include "online/messages.hpp"

namespace ludo {
namespace {

std::string goodbye_text(const Goodbye& goodbye) {
  using enum Goodbye::Reason;
  switch (goodbye.reason) {
    case version:
      return tr(
          "the server speaks version {theirs} of the protocol, and this ludo version {ours}; the older one needs an update",
          "theirs"_a = goodbye.protocol, "ours"_a = network_protocol);
    case malformed:
      return tr("the server could not read a message: {cause}", "cause"_a = goodbye.detail);
    case wrong_code: return tr("wrong code: no table there has it");
    case table_gone: return tr("that table is no longer there");
    case no_seat:
      return tr(
          "there are not enough open seats at that table; to follow the game, choose Watch or add --watch");
    case too_late:
      return tr(
          "that game has begun, and has no seat to spare; to follow it, choose Watch or add --watch");
    case code_taken: return tr("that code is in use; choose another");
    case no_tables: return tr("that is one person's table, and no server on which to open others");
    case table_full: return tr("that table has no room for more");
    case server_full:
      return tr("the server has no room for another table from here; try again later");
    case busy: return tr("the server is too busy; try again later");
    case flood: return tr("too many messages came at once");
    case stalled: return tr("the connection had stalled");
    case replaced: return tr("you have joined this table from another window");
    case damaged: return tr("the server can't read its journal of that table");
    case stopping: return tr("the server is stopping");
    case host_left: return tr("the host has left");
    case other: break;
  }
  return tr("the server said goodbye: {cause}", "cause"_a = goodbye.detail);
}

}  // namespace

Error describe(const Goodbye& goodbye) {
  using enum Goodbye::Reason;
  const bool is_typed = goodbye.reason == wrong_code || goodbye.reason == code_taken;
  return {goodbye_text(goodbye), is_typed ? Error::Kind::bad_input : Error::Kind::failure};
}

bool is_temporary(Goodbye::Reason reason) {
  using enum Goodbye::Reason;
  return reason == busy || reason == flood || reason == stalled || reason == stopping ||
         reason == host_left;
}

}  // namespace ludo
