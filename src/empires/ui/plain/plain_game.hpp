// Empires line by line, for screen readers and pipes. Each text ends in a newline.
#pragma once

#include <set>

#include "empires/ui/prompt/prompt.hpp"
#include "empires/ui/words/lessons.hpp"
#include "ui/plain/seat_command.hpp"
#include "ui/plain/undo_command.hpp"

namespace ludo::empires {

class PlainGame {
public:
  /// The game must outlive this object.
  PlainGame(Game& game, bool explains, bool rings_bell, bool is_at_terminal = false);

  std::string introduction() const;
  /// What has happened since the last call.
  std::string news();
  /// For a game that awaits a person: whatever they should hear now, and the choices.
  std::string question();
  /// Acts on an answer, and says what there is to say besides the news. An error changes nothing.
  Result<std::string> on_line(std::string_view line);
  /// Goes from the second step of a choice back to the first.
  void go_back();
  std::string result() const;

private:
  std::string greeting();
  void drop_known_details(Prompt& prompt);
  Result<std::string> choose_by(std::string_view key, std::string_view amount);
  Result<std::string> repeat();
  Result<std::string> undo();
  std::string change_seats(const Seats& seats);

  Game& game_;
  Tutorial tutorial_;
  bool rings_bell_;
  Draft draft_;
  bool has_asked_ = false;  ///< about the choice at hand
  std::size_t told_;
  std::set<std::string> described_;
  std::optional<std::pair<int, Colour>> greeted_;
  SeatCommand seat_command_;
  UndoCommand undo_command_;
};

}  // namespace ludo::empires
