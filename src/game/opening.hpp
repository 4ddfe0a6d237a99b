#pragma once

#include <optional>
#include <span>
#include <vector>

#include "ludo/moves.hpp"

namespace ludo {

/// The rolls for who begins. Those tied for the highest roll roll again.
class Opening {
public:
  struct Throw {
    Colour colour;
    Roll roll;
    ColourSet tied = {};  ///< set on a throw that ends a round with no single winner
  };

  explicit Opening(ColourSet seated) : contenders_(seated) {}

  /// Who rolls now; nobody once there is a winner.
  std::optional<Colour> next() const;
  std::optional<Colour> winner() const;
  std::span<const Throw> throws() const { return throws_; }

  /// The roll of next().
  void add(Roll roll);

private:
  ColourSet contenders_;
  std::vector<Throw> throws_;
  std::size_t round_start_ = 0;
};

}  // namespace ludo
