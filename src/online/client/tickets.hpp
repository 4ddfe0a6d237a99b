// What a player keeps of each table, to get back in and to hold the server to its word.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/files/lock_file.hpp"
#include "game/table/online_requests.hpp"

namespace ludo {

struct Ticket {
  Invitation invitation = {};  ///< with no address at a table of our own
  std::string token = {};
  std::string key = {};    ///< the server's fingerprint; none in a ticket of version 1
  std::string table = {};  ///< this and later fields are empty until a table has welcomed us
  /// Of a table that was opened under protocol 1: the hash of its secret, and our contribution.
  std::string old_commitment = {};
  std::string old_contribution = {};
  std::string save = {};  ///< the path of our copy of the game
  bool is_done = false;   ///< we have seen the end
  std::string kept = {};  ///< when the ticket's file was written, if known; from time_now()

  bool is_hosts() const { return invitation.address.empty(); }
};

/// The invitation for whoever opened a table, and has `colours` at it.
Invitation invitation_of_owner(std::string address, std::string code, const Seats& seats,
                               ColourSet colours);

class Tickets {
public:
  /// In the player's own data folder.
  Tickets();
  explicit Tickets(std::string folder) : folder_(std::move(folder)) {}

  /// The ticket that was last stored comes first.
  std::vector<Ticket> all() const;
  /// The ticket that we had for the invitation from the server with that key, unless another window
  /// holds it. A ticket with no key fits only its own address, or else its own `table`.
  std::optional<Ticket> for_invitation(const Invitation& invitation, const std::string& key,
                                       const std::string& table = "") const;
  std::optional<Ticket> for_table(const std::string& table, const std::string& token) const;
  std::optional<Ticket> for_save(const std::string& path) const;

  /// Stores the ticket, and clears away old tickets that are of no more use.
  Result<> store(const Ticket& ticket) const;
  /// Marks the ticket as in use, for as long as the lock lives.
  Result<LockFile> lock(const Ticket& ticket) const;
  /// Where the ticket's LinkLog is.
  std::string links_path(const Ticket& ticket) const;

private:
  std::string path_of(const std::string& table, const std::string& token) const;

  std::string folder_;
};

}  // namespace ludo
