#include "bots/net/evaluators.hpp"

#include "bots/net/shipped.hpp"

namespace ludo {

const Evaluator& Evaluators::of(const Position& position) const {
  const int players = in_view(rules_, position).size();
  std::optional<Evaluator>& evaluator = evaluators_[players];
  if (!evaluator) evaluator.emplace(own_net_ ? own_net_ : nearest_net(rules_, players), rules_);
  return *evaluator;
}

}  // namespace ludo
