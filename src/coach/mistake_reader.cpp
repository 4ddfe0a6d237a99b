#include "coach/mistake_reader.hpp"

#include <functional>
#include <map>

#include "game/model/scores.hpp"
#include "game/stats/summary.hpp"

namespace ludo {

std::vector<Mistake> mistakes_in(const SavedGame& saved) {
  const Game& game = saved.game;
  const Evaluators evaluators(game.rules());
  std::multimap<Probability, Mistake, std::greater<>> by_loss;
  for (const Play& play : plays_until_won(game)) {
    const Seats& seats = game.seats_at(play);
    const Colour colour = play.colour();
    if (!seats[colour].is_human() || !is_own_choice(game, play, seats[colour])) continue;
    const MoveList moves = legal_moves(game.rules(), play.before, play.roll);
    const SearchResult glance = search(evaluators.of(play.before), play.before, moves, 0);
    const Probability loss = loss_of(glance.moves, colour, *play.unaided);
    if (loss == 0 || !seems_clear(glance, colour)) continue;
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
