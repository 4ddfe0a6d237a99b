#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "online/server/peer.hpp"
#include "online/server/table_file.hpp"

namespace ludo {

/// What all the tables of a server share.
struct ServerContext {
  EventLoop& loop;
  Limits limits = {};
  Log log = [](const std::string&) {};
  std::shared_ptr<Roster> roster = std::make_shared<Roster>();
};

/// One table of a server, from its lobby to its end. It checks all that its peers ask for, and
/// writes each change to its journal before anyone hears of the change.
class ServerTable {
public:
  /// The context's roster must have the table's bots. `on_idle` is called once the table has been
  /// empty for a while and its journal is whole, and may destroy the table.
  ServerTable(ServerContext& context, StoredTable stored, Journal journal, Task on_idle);
  ServerTable(const ServerTable&) = delete;
  ServerTable& operator=(const ServerTable&) = delete;
  ~ServerTable();

  /// Lets the peer in, or says why not.
  std::optional<Goodbye::Reason> admit(Peer& peer, const Join& join);
  void on_message(Peer& peer, const FromClient& message);
  void remove(Peer& peer);

  void announce_rematch();
  void note_host(bool has_left) { append_line(host_line(has_left)); }

  const TableHeader& header() const { return header_; }
  const Lobby& lobby() const { return lobby_; }
  bool has_begun() const { return game_table_ != nullptr; }
  bool is_over() const { return has_begun() && game().phase() == Phase::over; }

private:
  using Verdict = std::optional<Refusal>;

  // server_table.cpp: peers that come and go.
  void send_welcome(Peer& peer);
  void remove_peer(Peer& peer, bool keeps_seats);
  bool is_connected(const std::string& key) const;
  bool is_owner(const Peer& peer) const;
  void send_presence();
  void broadcast(std::string_view lines);
  void time_absences();
  void unload_if_idle();
  void hand_to_bot(Colour colour);
  Verdict chat(Peer& peer, const Say& say);
  void append_line(const std::string& line);
  /// Retries any write that failed. Returns whether the journal is whole.
  bool catch_up_journal();
  bool is_journal_full() const { return journal_bytes_ >= context_.limits.journal; }
  void log(const std::string& text) const;

  // server_table_lobby.cpp: before the game.
  Verdict request_in_lobby(Peer& peer, const LobbyRequest& request);
  void change_lobby(Lobby changed);
  void release(ColourSet colours);
  void begin_if_ready();

  // server_table_game.cpp: the game.
  const Game& game() const { return game_table_->game(); }
  void start_game_table(Game game);
  Started started() const;
  Verdict act(Peer& peer, const Act& act);
  Verdict hand_over(Peer& peer, const SetSeat& set);
  Verdict change_seat(Colour colour, const Seat& seat);
  void send_turn(Peer& peer) const;
  void on_event(const Event& event);

  ServerContext& context_;
  TableHeader header_;
  Lobby lobby_;
  std::string started_;
  Transcript transcript_;
  Journal journal_;
  std::size_t journal_bytes_;
  Task on_idle_;
  std::unique_ptr<Table> game_table_;
  std::vector<Peer*> peers_;
  PerColour<std::optional<Clock::time_point>> absent_since_;
  ColourSet handed_over_;            ///< to bots, at their players' own request
  std::size_t longest_history_ = 0;  ///< the most events that ever stood
  Timer timer_;
  bool wants_start_ = false;
  bool has_rematch_ = false;
};

}  // namespace ludo
