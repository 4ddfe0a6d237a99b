#include "bots/net/judges.hpp"

#include "bots/net/shipped.hpp"

namespace ludo {

const Judge& Judges::of(const Position& position) const {
  const int players = in_view(rules_, position).size();
  std::optional<Judge>& judge = judges_[players];
  if (!judge) judge.emplace(own_net_ ? own_net_ : nearest_net(rules_, players), rules_);
  return *judge;
}

}  // namespace ludo
