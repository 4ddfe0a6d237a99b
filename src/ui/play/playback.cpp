#include "ui/play/playback.hpp"

#include <utility>

#include "base/overloaded.hpp"
#include "rules/squares.hpp"

namespace ludo {
namespace {

// Time goes where something happens. A frame lasts one beat.
constexpr int feat_frames = 11;
constexpr int victory_frames = 30;
constexpr int blink_frames = 3;
constexpr int glance_frames = 2;
constexpr int reading_frames = 7;

bool is_person(const Game& game, Colour colour) {
  return game.seat(colour).is_human();
}

/// A real die has tumbled already.
int tumbling_frames(const Game& game, Colour colour) {
  if (game.dice() == DiceMode::manual) return 0;
  return is_person(game, colour) ? 4 : 2;
}

Scene scene_of_play(const Game& game) {
  const Play& play = game.plays().back();
  const bool is_persons = is_person(game, play.colour());
  if (play.outcome.sent_back) return {Scene::Kind::play, 0, reading_frames, feat_frames};
  if (!play.move) return {Scene::Kind::play, 0, is_persons ? reading_frames : blink_frames};
  const bool is_feat = play.move->captures() || play.move->backfired() || play.outcome.came_home;
  const int steps = static_cast<int>(path_of(game.rules(), *play.move).size());
  int rest = is_feat ? glance_frames : 1;
  // A person reads what is done for them, or to them, with no key of theirs.
  const bool goes_on_unasked = play.outcome.sequel == Sequel::next_step && !game.has_choice();
  if (is_persons && (goes_on_unasked || !play.outcome.lapsed.empty())) rest = reading_frames;
  if (went_round(*play.move)) rest = feat_frames;
  // A pawn that is sent back flies there, so that is no step.
  return {Scene::Kind::play, steps - (play.move->backfired() ? 1 : 0), rest,
          is_feat ? feat_frames : 0};
}

/// A roll with no move is seen in the scene of its pass. A person sees a move that is made for them
/// before it is made.
Scene scene_of_roll(const Game& game, Colour colour) {
  if (!is_person(game, colour) && game.moves().empty()) return {Scene::Kind::roll};
  int rest = glance_frames;
  if (is_person(game, colour))
    rest = !game.moves().empty() && !game.has_choice() ? reading_frames - glance_frames : 0;
  return {Scene::Kind::roll, tumbling_frames(game, colour), rest};
}

/// `game` has the event applied.
std::optional<Scene> scene_of(const Game& game, const Event& event) {
  return std::visit<std::optional<Scene>>(
      Overloaded{
          [&](const OpeningRolled& rolled) {
            return Scene{Scene::Kind::opening_roll, tumbling_frames(game, rolled.colour),
                         2 * glance_frames};
          },
          [](const Began&) { return Scene{Scene::Kind::beginning, 0, reading_frames}; },
          [&](const Rolled& rolled) { return scene_of_roll(game, rolled.colour); },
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
