#include "coach/tutor.hpp"

#include <algorithm>

namespace ludo {

const Hint& Tutor::hint_for(const Game& game) {
  if (!hint_) hint_ = coach_.hint(game.position(), *game.roll());
  return *hint_;
}

const Hint& Tutor::give_hint(const Game& game) {
  is_given_ = true;
  return hint_for(game);
}

bool Tutor::stops(const Game& game, Progress from) {
  if (is_given_ || objection_to(from) || hint_for(game).on(from).loss < least_blunder) return false;
  stopped_.push_back(from);
  return true;
}

std::optional<double> Tutor::objection_to(Progress from) const {
  if (std::ranges::count(stopped_, from) == 0) return std::nullopt;
  return hint_->on(from).loss;
}

void Tutor::next_choice() {
  hint_.reset();
  is_given_ = false;
  stopped_.clear();
}

}  // namespace ludo
