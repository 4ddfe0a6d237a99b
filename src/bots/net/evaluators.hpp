#pragma once

#include <array>
#include <memory>
#include <optional>

#include "bots/net/evaluator.hpp"

namespace ludo {

/// The evaluator for each position under one set of rules. Where play goes on for second place, the
/// colours that are left have a smaller game, and so another net.
class Evaluators {
public:
  /// With no `own_net`, the nearest built-in nets are used.
  explicit Evaluators(const Rules& rules, std::shared_ptr<const Net> own_net = nullptr)
      : rules_(rules), own_net_(std::move(own_net)) {}

  const Rules& rules() const { return rules_; }

  /// The game must not be over.
  const Evaluator& of(const Position& position) const;

private:
  Rules rules_;
  std::shared_ptr<const Net> own_net_;
  /// Indexed by the number of players. Each evaluator is made when it is first needed.
  mutable std::array<std::optional<Evaluator>, all_colours.size() + 1> evaluators_;
};

}  // namespace ludo
