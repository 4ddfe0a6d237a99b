#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/table/online_requests.hpp"
#include "game/table/table.hpp"
#include "online/server/link_collector.hpp"
#include "online/server/server_context.hpp"
#include "online/server/table_file.hpp"
#include "online/server/turn_timer.hpp"

namespace ludo {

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
  /// Retries any write that failed. Returns why the table is still not saved, if it is not.
  std::optional<std::string> flush();

  const TableHeader& header() const { return header_; }
  const Lobby& lobby() const { return lobby_; }
  /// Once it has begun.
  const Game* game_so_far() const { return has_begun() ? &game() : nullptr; }
  bool is_over() const { return has_begun() && game().phase() == Phase::over; }
  bool is_empty() const { return peers_.empty(); }

private:
  using Verdict = std::optional<Refusal>;

  // server_table.cpp: peers that come and go, and what they are told.
  std::optional<Goodbye::Reason> check_room_to_watch(const std::string& token_hash) const;
  void send_welcome(Peer& peer);
  void detach(Peer& peer);
  void remove_peer(Peer& peer, bool keeps_seats);
  Verdict answer(Peer& peer, const FromClient& message);
  Verdict request(Peer& peer, const LobbyRequest& request);
  Verdict chat(Peer& peer, const Say& say);
  Peer* peer_with(const std::string& token_hash) const;
  bool is_everyone_there() const;
  bool is_owner(const Peer& peer) const;
  void send_presence();
  void broadcast(std::string_view lines);
  void log(const std::string& text) const;

  // server_table_journal.cpp
  void append_line(const std::string& line);
  /// Adds a line of the game to the journal, and queues the clients' form of it. A connection sends
  /// only after the current task, so the caller must flush() before that task ends.
  void publish(const std::string& line, const std::string& for_clients);
  void store_lobby(Lobby changed);
  void note_save_error();
  bool is_journal_full(std::size_t times_over = 1) const;

  // server_table_lobby.cpp: before the game.
  Verdict request_in_lobby(Peer& peer, const LobbyRequest& request);
  void ask_for_commitment(Peer& peer) const;
  void change_lobby(Lobby changed);
  void seat_newcomers();
  void release(ColourSet colours);
  void begin_if_ready();

  // server_table_game.cpp: the game and its dice.
  bool has_begun() const { return game_table_ != nullptr; }
  const Game& game() const { return game_table_->game(); }
  void start_game_table(Game game);
  Started started() const;
  Verdict act(Peer& peer, const Act& act);
  Verdict defer(Peer& peer, const FromClient& message);
  void record(const DiceRecord& record);
  void on_drawn();
  void on_event(const Event& event);
  void send_turn(Peer& peer) const;
  /// Sets going whatever the game waits for: a draw, a bot, or a person's time.
  void go_on();

  // server_table_seats.cpp: who plays a seat while its holder is away or idle.
  /// Follows every change of who is there, or of what they play.
  void settle();
  void time_absences();
  void on_absence(Colour colour);
  void on_time_out();
  void note_activity(const Peer& peer);
  void return_seats();
  bool is_awake(Colour colour) const;
  bool is_attended() const;
  bool is_anyone_active() const;
  bool is_anyone_waiting() const;
  ColourSet vacant_seats() const;
  Verdict give_seat(const GiveSeat& give);
  Verdict hand_over(Peer& peer, const SetSeat& set);
  Verdict change_seat(Colour colour, const Seat& seat);

  ServerContext& context_;
  TableHeader header_;
  Lobby lobby_;
  std::string started_;
  DiceLedger dice_;
  Transcript transcript_;
  std::optional<Journal> journal_;  ///< always there, but a lobby replaces it
  std::optional<std::string> save_error_;
  Task on_idle_;
  std::unique_ptr<Table> game_table_;
  std::optional<LinkCollector> collector_;              ///< with the game
  std::vector<std::pair<Peer*, FromClient>> deferred_;  ///< until the draw is made
  std::vector<Peer*> peers_;
  int watchers_so_far_ = 0;
  PerColour<std::optional<Clock::time_point>> absent_since_;
  PerColour<Clock::duration> earlier_absence_ = {};  ///< since the seat last rolled
  PerColour<int> time_outs_ = {};                    ///< since the player last did anything
  std::optional<Colour> stand_in_;                   ///< whose turn a bot is finishing
  Colour timed_ = {};                                ///< whose time the turn timer keeps
  std::size_t longest_history_ = 0;                  ///< the most events that ever stood
  Timer absence_timer_;
  TurnTimer turn_timer_;
  bool wants_start_ = false;
  bool has_rematch_ = false;
};

}  // namespace ludo
