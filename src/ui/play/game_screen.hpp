// The screen on which Ludo is played.
#pragma once

#include <cstddef>
#include <deque>
#include <optional>

#include "coach/tutor.hpp"
#include "game/stats/family.hpp"
#include "ui/network/chat.hpp"
#include "ui/network/give_seat_dialog.hpp"
#include "ui/play/early_keys.hpp"
#include "ui/play/game_layout.hpp"
#include "ui/play/log_view.hpp"
#include "ui/play/move_picker.hpp"
#include "ui/play/play_shell.hpp"
#include "ui/play/playback.hpp"

namespace ludo {

struct GameScreen final : PlayShell {
  GameScreen(Game game, const Settings& wanted)
      : PlayShell(wanted, GoTo::menu),
        playback(std::move(game), wanted.speed),
        tutor(playback.game().rules()) {
    least_window = least_window_for(playback.game().rules().board);
  }

  /// Makes it the screen of a table over the network.
  void sit_at(const OnlineStatus& status);

  /// What the game waits for from the people at the keyboard.
  Need need() const {
    const Game& game = playback.game();
    const bool is_ours = !online || (game.actor() && online->plays(*game.actor()));
    return playback.is_idle() && !submitted && is_ours ? game.need() : Need::nothing;
  }
  /// The colours that are played at this keyboard.
  ColourSet here() const { return online ? online->presence.own : four_colours; }
  bool allows_coach() const { return !online || online->allows_coach(); }
  bool can_undo() const {
    return playback.game().undo() && !(online && check_undo(*online, playback.game()));
  }
  bool shows_result() const { return playback.is_idle() && playback.game().phase() == Phase::over; }
  bool can_skip() const { return only_bots_race(playback.game()); }

  // The overrides are defined in game_keys.cpp.
  Effects press_own_key(Key key, Time now) override;
  Effects click(Pick pick, Time now) override;
  Effects undo(Time now) override;
  std::string undo_extent() const override;
  TextPage help() const override;
  TextPage log() const override;
  bool open_seats() override;
  Effects change_seats(const SeatsDialog& closed) override;
  std::optional<Effects> type(const Input& input) override;
  bool leaving_stops_others() const override;

  Playback playback;
  Tutor tutor;
  std::optional<OnlineStatus> online;  ///< at a table over the network
  Chat chat;
  std::vector<LoggedChat> logged_chat;
  std::optional<GiveSeatDialog> giving;
  ColourSet lost_seats;  ///< given to others, whose events have yet to come
  /// The number of plays at which a message of table news is cleared, if no key comes first.
  std::optional<std::size_t> news_until;

  Family family;  ///< without this game
  std::deque<EarlyKey> early_keys;
  bool redoing = false;                ///< what an undo took back is coming again, with no scenes
  std::optional<Time> confetti_since;  ///< while it falls on the result
  int confetti_frame = 0;

  MovePicker picker;
  std::deque<Move> plan;         ///< the moves of the hinted hand that are yet to be played
  std::optional<int> first_die;  ///< of two real dice, until the second is typed
  bool submitted = false;        ///< an action is on its way, so keys choose nothing
  bool skipping = false;
  bool shows_last_board = false;  ///< in place of the result
  std::optional<std::size_t> log_scrolled_to;
  bool prompted = false;        ///< for the step that the game needs now
  std::optional<Time> roll_at;  ///< if the die rolls by itself
};

Effects update(GameScreen& screen, const Input& input, Time now);
Effects update(GameScreen& screen, const GameNews& news, Time now);
Grid draw(const GameScreen& screen, const Theme& theme);

/// A key for the roll or the move that the game needs now.
Effects press_to_play(GameScreen& screen, Key key);
/// Takes what one real die shows, and submits the roll once it is whole.
Effects type_face(GameScreen& screen, int face);

/// The family, with this game if it is over.
Family family_now(const GameScreen& screen);
Effects press_for_hint(GameScreen& screen);
/// Returns whether the key is that of the chances, the risks or the tutor.
bool press_for_aid(GameScreen& screen, Key key);
Submission submitting(GameScreen& screen, const Action& action);

}  // namespace ludo
