// Running a net. Every way of doing it gives the same bits.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "bots/net/net.hpp"

namespace ludo {

/// For each seat from the colour on turn: the base-2 logarithm of its odds, in fixed point.
using Scores = std::array<std::int32_t, output_units>;

struct Forward {
  std::string_view name;
  Scores (*run)(const Weights& weights, const NetInputs& inputs);
};

/// The vectorised forward passes that this processor can run, the fastest first.
std::span<const Forward> vector_forwards();

/// The forward pass with no vector code, as the yardstick of the vectorised ones.
Forward scalar_forward();

}  // namespace ludo
