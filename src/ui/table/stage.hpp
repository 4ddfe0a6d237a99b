#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <optional>

#include "game/game.hpp"
#include "ui/kit/pace.hpp"
#include "ui/kit/screen.hpp"

namespace ludo {

/// The showing of one event: some frames in which things move, then some to take it in.
struct Scene {
  enum class Kind : std::uint8_t { opening_roll, beginning, roll, play };

  Kind kind;
  int moving_frames = 0;
  int resting_frames = 0;
  Time start = {};
  std::chrono::milliseconds beat = {};
  int frame = 0;

  bool is_moving() const { return frame < moving_frames; }
};

/// A game as far as it has been shown. Events wait their turn and are acted out one by one.
class Stage {
public:
  Stage(Game game, Speed initial_speed) : speed(initial_speed), game_(std::move(game)) {}

  /// It includes the event of the current scene.
  const Game& game() const { return game_; }
  const std::optional<Scene>& scene() const { return scene_; }
  bool is_idle() const { return !scene_ && waiting_.empty(); }
  std::optional<Time> next_frame() const;

  /// An undo takes effect at once: what it takes back need not be shown.
  void add(const Event& event);
  /// Goes to the frame for `now`, dropping any that are late.
  void advance(Time now);
  /// Ends the current scene.
  void hurry() { scene_.reset(); }
  /// Also applies every waiting event, with no scene.
  void catch_up();

  /// For scenes that begin from now on.
  Speed speed;

private:
  Game game_;
  std::deque<Event> waiting_;
  std::optional<Scene> scene_;
};

}  // namespace ludo
