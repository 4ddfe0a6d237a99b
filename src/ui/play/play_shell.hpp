// What the screens on which Ludo and Empires are played have in common.
#pragma once

#include <optional>
#include <string>

#include "game/config/settings.hpp"
#include "ui/kit/key_guard.hpp"
#include "ui/kit/text_page.hpp"
#include "ui/menu/seats_dialog.hpp"
#include "ui/screen.hpp"

namespace ludo {

/// Routes each key and click: to an open page or dialog, to a key of shell_keys.cpp, or else to the
/// game's own screen, which derives from PlayShell.
struct PlayShell {
  PlayShell(Settings wanted, GoTo own_menu) : settings(std::move(wanted)), menu(own_menu) {}
  PlayShell(const PlayShell&) = default;
  PlayShell(PlayShell&&) = default;
  PlayShell& operator=(const PlayShell&) = default;
  PlayShell& operator=(PlayShell&&) = default;
  virtual ~PlayShell() = default;

  /// A screen's update() begins with this.
  Effects take_input(const Input& input, Time now);
  /// The page or the dialog, if one is open.
  std::optional<Grid> draw_overlay(const Theme& theme) const;

  /// For a key that leads out of the game. If leaving has a cost, the key must come twice.
  Effects leave(Key key, const Effect& way_out);
  /// What q does while the window is too small for the screen, whatever is open on it.
  Effects quit_unseen(Time now);
  /// What u does. If other players' turns would go too, the key must come twice.
  Effects ask_to_undo(Time now);
  /// The question that leave() or ask_to_undo() has asked, while it stands.
  std::string question() const { return warned_against_ ? message : ""; }
  /// Call before asking one of the `people` here. Returns whether the keyboard changes hands.
  bool hand_keyboard_to(Colour colour, int people, Time now);
  void note_seat_change(const SeatChanged& change);

  bool is_guarded() const { return settings.speed != Speed::instant; }
  bool is_key_held() const { return is_guarded() && guard.is_streaming(); }
  /// A game waits while nobody could watch it.
  bool is_watched() const {
    return !paused && !page && !seats && warned_against_ != key_of('u') &&
           window.holds(least_window);
  }

  // What each game does in its own way.
  virtual Effects press_own_key(Key key, Time now) = 0;
  virtual Effects click(Pick pick, Time now) = 0;
  virtual Effects undo(Time now) = 0;
  /// How much an undo would take back, if other players' turns are among it.
  virtual std::string undo_extent() const = 0;
  virtual TextPage help() const = 0;
  virtual TextPage log() const = 0;
  /// Returns whether there is anything to open.
  virtual bool open_seats() = 0;
  virtual Effects change_seats(const SeatsDialog& closed) = 0;
  /// Gives the input to a line that is being typed, if there is one.
  virtual std::optional<Effects> type(const Input& /*input*/) { return std::nullopt; }
  virtual bool leaving_stops_others() const { return false; }

  Settings settings;  ///< keys change some settings, which then hold for the next game
  GoTo menu;          ///< where m leads
  Size window = usual_window;
  Size least_window = smallest_window;
  std::string message;  ///< shown until the next key
  std::optional<std::string> save_error;
  std::optional<TextPage> page;
  std::optional<SeatsDialog> seats;
  bool paused = false;

  KeyGuard guard;
  std::optional<Colour> keyboard;  ///< the colour of the person who has the keyboard
  bool handing_over = false;       ///< that person has done nothing yet

private:
  void begin_press(Key key, Time now);

  std::optional<Key> warned_against_;  ///< the last key, if it would have had a cost
  bool is_confirmed_ = false;          ///< the key at hand repeats `warned_against_`
};

}  // namespace ludo
