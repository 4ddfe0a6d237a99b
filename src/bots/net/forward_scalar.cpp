// The build forbids vector code in this file.
#include "bots/net/forward_loops.hpp"

namespace ludo {

Forward scalar_forward() {
  return {"scalar", [](const Weights& weights, const NetInputs& inputs) {
            return forward_loops(weights, inputs);
          }};
}

}  // namespace ludo
