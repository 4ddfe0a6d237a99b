#include "coach/mistake_reader.hpp"

#include <functional>
#include <map>
#include <utility>

#include "game/model/scores.hpp"
#include "game/stats/summary.hpp"

namespace ludo {
namespace {

/// What the pick lost, if one other move seems clearly best, or else 0. The whole search would take
/// too long for every game, so each quicker look lets a little less than a mistake pass.
Probability clear_loss(const Evaluator& evaluator, const Play& play) {
  const MoveList moves = legal_moves(evaluator.rules(), play.before, play.roll);
  Probability loss = 0;
  for (const auto& [budget, least_lead] :
       {std::pair(0, least_real_loss), std::pair(glance_budget(evaluator.rules()), 0.013)}) {
    const SearchResult result = search(evaluator, play.before, moves, budget);
    loss = loss_of(result.moves, play.colour(), *play.unaided);
    if (loss == 0 || lead_of(result, play.colour()) < least_lead) return 0;
  }
  return loss;
}

}  // namespace

std::vector<Mistake> mistakes_in(const SavedGame& saved) {
  const Game& game = saved.game;
  const Evaluators evaluators(game.rules());
  std::multimap<Probability, Mistake, std::greater<>> by_loss;
  for (const Play& play : plays_until_won(game)) {
    const Seats& seats = game.seats_at(play);
    const Colour colour = play.colour();
    if (!seats[colour].is_human() || !is_own_choice(game, play, seats[colour])) continue;
    const Probability loss = clear_loss(evaluators.of(play.before), play);
    if (loss == 0) continue;
    const Setup setup{.variant = game.setup().variant, .seats = seats, .position = play.before};
    by_loss.emplace(loss, Mistake{setup, play.roll, *play.unaided, recorded_name(seats, colour),
                                  saved.header.started, play.round});
  }
  std::vector<Mistake> mistakes;
  for (auto& [loss, mistake] : by_loss) mistakes.push_back(std::move(mistake));
  return mistakes;
}

std::vector<Mistake> MistakeReader::step() {
  if (is_done()) return {};
  auto mistakes = read_save(saves_[next_++].path).map(mistakes_in).value_or(std::vector<Mistake>());
  std::erase_if(mistakes, [&](const Mistake& each) { return !known_.insert(each.key()).second; });
  return mistakes;
}

}  // namespace ludo
