#include "online/client/tickets.hpp"

#include <algorithm>
#include <filesystem>
#include <tuple>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/files/folders.hpp"
#include "base/formats/json.hpp"
#include "base/formats/json_fields.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "base/timestamp.hpp"
#include "online/addresses.hpp"
#include "online/message_parts.hpp"
#include "online/public_text.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

constexpr int ticket_version = 2;
constexpr std::string_view ticket_extension = ".json";

std::string ticket_text(const Ticket& ticket) {
  const Invitation& invitation = ticket.invitation;
  Json object{
      {"type", "ludo-ticket"},   {"version", ticket_version}, {"address", invitation.address},
      {"code", invitation.code}, {"names", invitation.names}, {"watch", invitation.watches},
      {"token", ticket.token},   {"table", ticket.table},     {"key", ticket.key},
      {"save", ticket.save},     {"done", ticket.is_done},    {"kept", time_now()}};
  if (!ticket.old_commitment.empty()) {
    object["commitment"] = ticket.old_commitment;
    object["contribution"] = ticket.old_contribution;
  }
  // A save's path that is not UTF-8 is lost here. The game is then fetched again, into the library.
  return json_text(object) + "\n";
}

Ticket ticket_from(JsonFields& fields, const std::string& type) {
  const int version = fields.number("version");
  const bool has_old_dice = version == 1 || fields.has("commitment");
  Ticket ticket{
      {fields.text("address"), fields.text("code"), fields.texts("names"), fields.flag("watch")},
      hex_from(fields, "token"),
      version == 1 ? "" : hex_from(fields, "key"),
      hex_from(fields, "table", table_id_digits),
      has_old_dice ? hex_from(fields, "commitment") : "",
      has_old_dice ? hex_from(fields, "contribution") : "",
      fields.text("save"),
      fields.flag("done"),
      fields.has("kept") ? fields.text("kept") : ""};
  if (type != "ludo-ticket" || version < 1 || version > ticket_version) fields.fail({});
  if (ticket.invitation.names.empty()) ticket.invitation.names.emplace_back();
  return ticket;
}

/// A data folder that was moved or copied has taken the ticket's save along.
std::string save_beside(const std::filesystem::path& ticket, const std::filesystem::path& save) {
  const auto moved = ticket.parent_path().parent_path() / "games" / save.filename();
  std::error_code ignored;
  const bool has_moved =
      save.parent_path().filename() == "games" && std::filesystem::exists(moved, ignored);
  return has_moved ? moved : save;
}

Result<Ticket> read_ticket(const std::string& path) {
  auto ticket = read_text_file(path, megabyte).and_then([](const std::string& text) {
    return read_message<Ticket>(text, ticket_from);
  });
  if (ticket) ticket->save = save_beside(path, ticket->save);
  return ticket;
}

bool is_same_address(const std::string& one, const std::string& other) {
  const auto a = read_address(one);
  const auto b = read_address(other);
  return a && b && a->port == b->port &&
         (same_word(a->host, b->host) || (is_loopback(*a) && is_loopback(*b)));
}

bool has_name(const Invitation& invitation, const std::string& name) {
  return std::ranges::any_of(invitation.names, [&](const std::string& each) {
    return case_folded(public_name(each)) == case_folded(public_name(name));
  });
}

}  // namespace

Invitation invitation_of_owner(std::string address, std::string code, const Seats& seats,
                               ColourSet colours) {
  Invitation invitation{std::move(address), std::move(code), {}};
  for (const Colour colour : all_colours) {
    if (colours.contains(colour) && seats[colour].is_human())
      invitation.names.push_back(public_name(seats[colour].name));
  }
  invitation.watches = invitation.names.empty();
  if (invitation.watches) invitation.names.emplace_back();
  return invitation;
}

Tickets::Tickets() : Tickets(data_folder() + "/tickets") {}

std::string Tickets::path_of(const std::string& table, const std::string& token) const {
  return fmt::format("{}/{}{}", folder_, hash_of(table + token).substr(0, table_id_digits),
                     ticket_extension);
}

std::vector<Ticket> Tickets::all() const {
  std::vector<Ticket> tickets;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, ignored)) {
    if (entry.path().extension() != ticket_extension) continue;
    if (auto ticket = read_ticket(entry.path().string())) tickets.push_back(std::move(*ticket));
  }
  std::ranges::sort(tickets, [](const Ticket& a, const Ticket& b) {
    return std::tie(a.kept, b.is_done, a.table) > std::tie(b.kept, a.is_done, b.table);
  });
  return tickets;
}

std::optional<Ticket> Tickets::for_invitation(const Invitation& invitation, const std::string& key,
                                              const std::string& table) const {
  const std::string& name = invitation.names.front();
  for (Ticket& ticket : all()) {
    const Invitation& old = ticket.invitation;
    const bool is_same_server =
        ticket.key.empty()
            ? ticket.table == table || is_same_address(old.address, invitation.address)
            : ticket.key == key;
    const bool fits = is_same_server && !ticket.is_hosts() && old.watches == invitation.watches &&
                      code_key(old.code) == code_key(invitation.code);
    // A name identifies the player, even while a window that was cut off still holds their ticket.
    if (!fits || !(name.empty() ? lock(ticket).has_value() : has_name(old, name))) continue;
    ticket.invitation = {invitation.address, invitation.code,
                         name.empty() && !ticket.is_done ? old.names : invitation.names,
                         invitation.watches};
    if (ticket.is_done) ticket.table.clear();
    return std::move(ticket);
  }
  return std::nullopt;
}

std::optional<Ticket> Tickets::for_table(const std::string& table, const std::string& token) const {
  const auto ticket = read_ticket(path_of(table, token));
  return ticket ? std::optional(*ticket) : std::nullopt;
}

std::optional<Ticket> Tickets::for_save(const std::string& path) const {
  std::error_code ignored;
  for (Ticket& ticket : all()) {
    if (std::filesystem::equivalent(ticket.save, path, ignored)) return std::move(ticket);
  }
  return std::nullopt;
}

Result<> Tickets::store(const Ticket& ticket) const {
  constexpr int most_spent = 20;
  if (ticket.is_done) {
    int spent = 0;
    std::error_code ignored;
    for (const Ticket& old : all()) {
      if ((!old.is_done && !old.save.empty()) || ++spent <= most_spent) continue;
      std::filesystem::remove(path_of(old.table, old.token), ignored);
      std::filesystem::remove(links_path(old), ignored);
    }
  }
  return replace_file(path_of(ticket.table, ticket.token), ticket_text(ticket));
}

std::string Tickets::links_path(const Ticket& ticket) const {
  return std::filesystem::path(path_of(ticket.table, ticket.token)).replace_extension("links");
}

Result<LockFile> Tickets::lock(const Ticket& ticket) const {
  return LockFile::take(path_of(ticket.table, ticket.token) + ".lock");
}

}  // namespace ludo
