#include "ui/table/stage.hpp"

#include "base/overloaded.hpp"
#include "rules/squares.hpp"

namespace ludo {
namespace {

constexpr int tumbling_frames = 3;
constexpr int glance = 3;
constexpr int long_look = 10;

Scene scene_of_play(const Game& game) {
  const Play& play = game.plays().back();
  if (!play.move) {
    return {Scene::Kind::play, 0, game.seat(play.colour()).is_human() ? long_look : glance};
  }
  const bool notable = play.move->captures() || play.move->backfired() || play.outcome.came_home;
  const int steps = static_cast<int>(path_of(game.rules(), *play.move).size());
  return {Scene::Kind::play, steps, notable ? long_look : glance};
}

/// `game` has the event applied.
std::optional<Scene> scene_of(const Game& game, const Event& event) {
  // A real die has tumbled already.
  const int tumble = game.dice() == DiceMode::manual ? 0 : tumbling_frames;
  return std::visit<std::optional<Scene>>(
      Overloaded{
          [&](const OpeningRolled&) {
            return Scene{Scene::Kind::opening_roll, tumble, 2 * glance};
          },
          [](const Began&) { return Scene{Scene::Kind::beginning, 0, long_look}; },
          [&](const Rolled&) {
            return Scene{Scene::Kind::roll, tumble, game.need() == Need::move ? 0 : glance};
          },
          [&](const Moved&) { return scene_of_play(game); },
          [&](const Passed&) { return scene_of_play(game); },
          [](const Undone&) { return std::nullopt; },
          [](const DiceChanged&) { return std::nullopt; },
          [](const SeatChanged&) { return std::nullopt; },
      },
      event);
}

}  // namespace

std::optional<Time> Stage::next_frame() const {
  if (!scene_) return std::nullopt;
  const int end = scene_->moving_frames + scene_->resting_frames;
  return scene_->start + scene_->beat * (scene_->is_moving() ? scene_->frame + 1 : end);
}

void Stage::add(const Event& event) {
  waiting_.push_back(event);
  if (std::holds_alternative<Undone>(event)) catch_up();
}

void Stage::catch_up() {
  scene_.reset();
  for (; !waiting_.empty(); waiting_.pop_front()) game_.apply(waiting_.front());
}

void Stage::advance(Time now) {
  if (scene_) {
    const auto frame = (now - scene_->start) / scene_->beat;
    if (frame < scene_->moving_frames + scene_->resting_frames) {
      scene_->frame = static_cast<int>(frame);
      return;
    }
    scene_.reset();
  }
  while (!scene_ && !waiting_.empty()) {
    game_.apply(waiting_.front());
    const auto scene = scene_of(game_, waiting_.front());
    if (scene && scene->moving_frames + scene->resting_frames > 0 && speed != Speed::instant) {
      scene_ = scene;
      scene_->start = now;
      scene_->beat = beat_of(speed);
    }
    waiting_.pop_front();
  }
}

}  // namespace ludo
