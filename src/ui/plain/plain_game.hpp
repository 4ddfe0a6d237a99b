// A game line by line, for screen readers and pipes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "coach/tutor.hpp"
#include "game/config/settings.hpp"
#include "game/stats/family.hpp"
#include "ui/plain/seat_command.hpp"
#include "ui/plain/undo_command.hpp"
#include "ui/screen.hpp"

namespace ludo {

/// What to print, and what to do after that.
struct Reply {
  enum class Next : std::uint8_t {
    read_line,  ///< the text ends in a prompt
    submit,
    proceed,
    blink_and_proceed,  ///< there is little to take in
    pause_and_proceed,  ///< there is something to take in
    quit,
  };

  std::string text;
  Next next;
  std::optional<Submission> submission = std::nullopt;
};

class PlainGame {
public:
  /// `family` is without this game.
  explicit PlainGame(Game game, Settings settings = {}, Family family = Family(),
                     bool is_at_terminal = false)
      : game_(std::move(game)),
        settings_(std::move(settings)),
        family_(std::move(family)),
        tutor_(game_.rules()),
        undo_command_(is_at_terminal) {}

  Reply start() const;
  Reply on_event(const Event& event);
  Reply on_refusal(Refusal refusal);
  /// The answer to a prompt.
  Reply on_line(std::string_view line);

  /// Marks the game as played over the network, where a reply has no prompt while others play.
  void set_online(const OnlineStatus& online) { online_ = online; }
  /// The user's own bots, which a seat can be handed to. Their names win over built-in ones.
  void set_outside_bots(std::vector<std::string> names) { outside_bots_ = std::move(names); }
  /// Applies and tells a hint or a seat change at another's seat; nullopt for other events.
  std::optional<std::string> on_aside(const Event& event);
  /// The text, and then whatever the game asks now.
  Reply go_on(std::string text) const;
  const Game& game() const { return game_; }
  /// Whose turn it is, if that is a person's.
  std::optional<Colour> person_to_act() const;

private:
  Need need() const;
  bool allows_coach() const { return !online_ || online_->allows_coach(); }
  Reply on_undo_line();
  std::string tell_last_play() const;
  std::string result() const;
  Reply on_line_out_of_turn(std::string_view word) const;
  Reply ask(std::string text) const;
  Reply submitting(const Action& action) const;
  std::string how_to_roll() const;
  std::string call_to_roll() const;
  std::optional<Reply> on_seat_line(std::string_view line);
  Reply on_roll_line(std::string_view word) const;
  Reply on_move_line(std::string_view word);
  std::optional<Reply> on_coach_line(std::string_view word);
  Reply on_hint(const Hinted& hinted);
  std::string wanted_aids() const;
  Reply not_understood(std::string_view word, const std::string& advice) const;

  Game game_;
  Settings settings_;
  Family family_;
  Tutor tutor_;
  std::optional<OnlineStatus> online_;
  SeatCommand seat_command_;
  std::vector<std::string> outside_bots_;
  UndoCommand undo_command_;
  bool redoing_ = false;  ///< what an undo took back is coming again
};

}  // namespace ludo
