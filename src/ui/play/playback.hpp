#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <optional>

#include "game/model/game.hpp"
#include "ui/kit/input.hpp"
#include "ui/play/pace.hpp"

namespace ludo {

/// The animation of one event: frames in which things move, then any that cheer the move, then a
/// rest.
struct Scene {
  enum class Kind : std::uint8_t { opening_roll, beginning, roll, play, victory };

  Kind kind;
  int moving_frames = 0;
  int resting_frames = 0;
  int cheering_frames = 0;
  Time start = {};
  std::chrono::milliseconds beat = {};
  int frame = 0;

  int length() const { return moving_frames + cheering_frames + resting_frames; }
  bool is_moving() const { return frame < moving_frames; }
  bool is_cheering() const { return !is_moving() && frame < moving_frames + cheering_frames; }
  /// Above 0 and below 1, while the scene is cheering.
  double cheered_share() const { return (frame - moving_frames + 1.0) / (cheering_frames + 1); }
};

/// A game as far as it has been shown. Events wait their turn and are acted out one by one.
class Playback {
public:
  Playback(Game game, Speed initial_speed) : speed(initial_speed), game_(std::move(game)) {}

  /// The game includes the event of the current scene.
  const Game& game() const { return game_; }
  const std::optional<Scene>& scene() const { return scene_; }
  bool is_idle() const { return !scene_ && waiting_.empty() && !is_victory_pending_; }
  std::optional<Time> next_frame() const;

  /// An undo or a change of seat takes effect at once, since a person waits for it.
  void add(const Event& event);
  /// Queues the event behind the others, whatever its kind.
  void add_in_order(const Event& event) { waiting_.push_back(event); }
  std::size_t waiting() const { return waiting_.size(); }
  /// Goes to the frame for `now`, dropping any that are late.
  void advance(Time now);
  /// Ends the current scene.
  void hurry() { scene_.reset(); }
  /// Ends the current scene, and applies every waiting event with no scene.
  void catch_up();

  /// For scenes that begin from now on.
  Speed speed;

private:
  void begin(std::optional<Scene> scene, Time now);

  Game game_;
  std::deque<Event> waiting_;
  std::optional<Scene> scene_;
  bool is_victory_pending_ = false;
};

}  // namespace ludo
