#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "online/server/peer.hpp"
#include "online/server/table_file.hpp"

namespace ludo {

/// What all the rooms of a server share.
struct House {
  EventLoop& loop;
  Limits limits = {};
  Log log = [](const std::string&) {};
  std::shared_ptr<Roster> roster = std::make_shared<Roster>();
};

/// One table of a server, from its lobby to its end. It checks all that its guests ask for, and
/// writes each change to its journal before anyone hears of it.
class Room {
public:
  /// The house's roster must have the table's bots. `on_idle` is called once the room has been
  /// empty for a while and its journal is whole, and may end it.
  Room(House& house, StoredTable stored, Journal journal, Task on_idle);
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;
  ~Room();

  /// Lets the peer in, or says why not.
  std::optional<Goodbye::Reason> admit(Peer& peer, const Join& join);
  void hear(Peer& peer, const FromClient& message);
  void part(Peer& peer);

  void announce_rematch();
  void note_host(bool has_left) { keep(host_line(has_left)); }

  const TableHeader& header() const { return header_; }
  const Lobby& lobby() const { return lobby_; }
  bool has_begun() const { return table_ != nullptr; }
  bool is_over() const { return has_begun() && game().phase() == Phase::over; }

private:
  using Verdict = std::optional<Refusal>;

  // room.cpp: those who come and go.
  void greet(Peer& peer);
  void see_off(Peer& peer, bool keeps_seats);
  bool is_there(const std::string& key) const;
  bool is_owner(const Peer& peer) const;
  void tell_attendance();
  void tell_all(std::string_view lines);
  void time_absences();
  void rest();
  void give_up_on(Colour colour);
  Verdict chat(Peer& peer, const Say& say);
  void keep(const std::string& line);
  /// Returns whether it is whole.
  bool catch_up_journal();
  bool is_spent() const { return journal_bytes_ >= house_.limits.journal; }
  void log(const std::string& text) const;

  // room_lobby.cpp: before the game.
  Verdict wish_in_lobby(Peer& peer, const Wish& wish);
  void change_lobby(Lobby changed);
  void release(ColourSet colours);
  void begin_if_ready();

  // room_game.cpp: the game.
  const Game& game() const { return table_->game(); }
  void open_table(Game game);
  Started started() const;
  Verdict act(Peer& peer, const Act& act);
  Verdict hand_over(Peer& peer, const SetSeat& set);
  Verdict change_seat(Colour colour, const Seat& seat);
  void tell_turn(Peer& peer) const;
  void on_event(const Event& event);

  House& house_;
  TableHeader header_;
  Lobby lobby_;
  std::string started_;
  Transcript transcript_;
  Journal journal_;
  std::size_t journal_bytes_;
  Task on_idle_;
  std::unique_ptr<Table> table_;
  std::vector<Peer*> guests_;
  PerColour<std::optional<Clock::time_point>> missed_since_;
  ColourSet handed_over_;     ///< to bots, by their players' own wish
  std::size_t furthest_ = 0;  ///< the most events that ever stood
  Timer timer_;
  bool wants_start_ = false;
  bool has_rematch_ = false;
};

}  // namespace ludo
