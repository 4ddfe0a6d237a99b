#include "ui/play/playback.hpp"

#include <utility>

#include "base/overloaded.hpp"
#include "rules/squares.hpp"

namespace ludo {
namespace {

constexpr int tumbling_frames = 4;
constexpr int feat_frames = 7;
constexpr int victory_frames = 28;
constexpr int short_pause_frames = 3;
constexpr int long_pause_frames = 10;

Scene scene_of_play(const Game& game) {
  const Play& play = game.plays().back();
  if (!play.move) {
    return {Scene::Kind::play, 0,
            game.seat(play.colour()).is_human() ? long_pause_frames : short_pause_frames};
  }
  const bool notable = play.move->captures() || play.move->backfired() || play.outcome.came_home;
  const int steps = static_cast<int>(path_of(game.rules(), *play.move).size());
  // A pawn that is sent back flies there, so that is no step.
  return {Scene::Kind::play, steps - (play.move->backfired() ? 1 : 0),
          notable ? 2 * short_pause_frames : short_pause_frames, notable ? feat_frames : 0};
}

/// A person sees a move that is made for them before it is made.
int frames_to_see_roll(const Game& game) {
  if (game.need() == Need::move) return 0;
  return game.seat(*game.actor()).is_human() && !game.moves().empty() ? long_pause_frames
                                                                      : short_pause_frames;
}

/// `game` has the event applied.
std::optional<Scene> scene_of(const Game& game, const Event& event) {
  // A real die has tumbled already.
  const int tumble = game.dice() == DiceMode::manual ? 0 : tumbling_frames;
  return std::visit<std::optional<Scene>>(
      Overloaded{
          [&](const OpeningRolled&) {
            return Scene{Scene::Kind::opening_roll, tumble, 2 * short_pause_frames};
          },
          [](const Began&) { return Scene{Scene::Kind::beginning, 0, long_pause_frames}; },
          [&](const Rolled&) { return Scene{Scene::Kind::roll, tumble, frames_to_see_roll(game)}; },
          [&](const Moved&) { return scene_of_play(game); },
          [&](const Passed&) { return scene_of_play(game); },
          [](const Undone&) { return std::nullopt; },
          [](const DiceChanged&) { return std::nullopt; },
          [](const SeatChanged&) { return std::nullopt; },
          [](const Hinted&) { return std::nullopt; },
      },
      event);
}

}  // namespace

std::optional<Time> Playback::next_frame() const {
  if (!scene_) return std::nullopt;
  const bool still = !scene_->is_moving() && !scene_->is_cheering();
  return scene_->start + scene_->beat * (still ? scene_->length() : scene_->frame + 1);
}

void Playback::add(const Event& event) {
  waiting_.push_back(event);
  if (std::holds_alternative<Undone>(event) || std::holds_alternative<SeatChanged>(event))
    catch_up();
}

void Playback::catch_up() {
  is_victory_pending_ = false;
  scene_.reset();
  for (; !waiting_.empty(); waiting_.pop_front()) game_.apply(waiting_.front());
}

void Playback::advance(Time now) {
  if (scene_) {
    const auto frame = (now - scene_->start) / scene_->beat;
    if (frame < scene_->length()) {
      scene_->frame = static_cast<int>(frame);
      return;
    }
    scene_.reset();
  }
  while (!scene_ && !waiting_.empty()) {
    game_.apply(waiting_.front());
    begin(scene_of(game_, waiting_.front()), now);
    is_victory_pending_ =
        scene_ && game_.phase() == Phase::over && !winners(game_.rules(), game_.position()).empty();
    waiting_.pop_front();
  }
  if (!scene_ && std::exchange(is_victory_pending_, false))
    begin(Scene{Scene::Kind::victory, victory_frames}, now);
}

void Playback::begin(std::optional<Scene> scene, Time now) {
  if (!scene || scene->length() == 0 || speed == Speed::instant) return;
  scene_ = scene;
  scene_->start = now;
  scene_->beat = beat_of(speed);
}

}  // namespace ludo
