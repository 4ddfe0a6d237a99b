#pragma once

#include <optional>
#include <span>
#include <vector>

#include "ludo/moves.hpp"

namespace ludo {

/// The rolls for who begins. The colours tied for the highest roll roll again.
class Opening {
public:
  struct Throw {
    Colour colour;
    Roll roll;
    ColourSet tied = {};  ///< set on a throw that ends a round with no single winner
  };

  explicit Opening(ColourSet seated) : rounds_{{seated, 0}} {}

  /// Who rolls now; nobody once there is a winner.
  std::optional<Colour> next() const;
  std::optional<Colour> winner() const;
  std::span<const Throw> throws() const { return throws_; }

  /// Adds the roll of the colour that next() names.
  void add(Roll roll);
  void take_back();

private:
  struct Round {
    ColourSet contenders;
    std::size_t first_throw;
  };

  std::vector<Throw> throws_;
  std::vector<Round> rounds_;  ///< the last is under way, or has only the winner
};

}  // namespace ludo
