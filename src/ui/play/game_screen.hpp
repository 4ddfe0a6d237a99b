// The screen on which a game is played.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "coach/tutor.hpp"
#include "game/config/settings.hpp"
#include "ui/kit/key_guard.hpp"
#include "ui/kit/text_page.hpp"
#include "ui/menu/seat_editor.hpp"
#include "ui/network/chat.hpp"
#include "ui/play/playback.hpp"

namespace ludo {

struct GameScreen {
  GameScreen(Game game, const Settings& wanted)
      : playback(std::move(game), wanted.speed), settings(wanted), tutor(playback.game().rules()) {}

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
  bool is_guarded() const { return playback.speed != Speed::instant; }
  bool can_skip() const { return only_bots_race(playback.game()); }

  Playback playback;
  Settings settings;
  Tutor tutor;
  Size window = usual_window;
  std::string message;  ///< it stands until the next key
  std::optional<std::string> save_trouble;
  std::optional<OnlineStatus> online;  ///< at a table over the network
  Chat chat;
  /// News from there may meet no key for a long while, so it goes with the play of this number.
  std::optional<std::size_t> news_until;

  std::size_t highlight = 0;  ///< among the listed moves
  bool submitted = false;     ///< an action is on its way, so keys choose nothing
  bool paused = false;
  bool skipping = false;
  bool shows_last_board = false;      ///< in place of the result
  std::optional<Key> warned_against;  ///< the key that would leave at a cost
  std::optional<std::size_t> log_scrolled_to;
  std::optional<TextPage> page;
  std::optional<SeatsDialog> seats;

  KeyGuard guard;
  std::optional<Colour> keyboard;  ///< whose it is
  bool handing_over = false;       ///< they have done nothing with it yet
  bool prompted = false;           ///< for the step that the game needs now
  std::optional<Time> roll_at;     ///< if the die rolls by itself
};

Effects update(GameScreen& screen, const Input& input, Time now);
Grid draw(const GameScreen& screen, const Theme& theme);

/// The part of update() that answers a key with no page or dialog open.
Effects press_game_key(GameScreen& screen, Key key);
Effects press_for_hint(GameScreen& screen);
/// Returns whether the key is that of the chances, the risks or the tutor.
bool press_for_aid(GameScreen& screen, Key key);
Effects submitting(GameScreen& screen, const Action& action);

}  // namespace ludo
