#include "bots/moves_json.hpp"

#include <nlohmann/json.hpp>

namespace ludo {

std::string moves_json(const Rules& rules, const Position& position, Roll roll) {
  using Json = nlohmann::ordered_json;
  Json moves = Json::array();
  for (const Move& move : legal_moves(rules, position, roll)) {
    Json caught = Json::array();
    for (const Capture& capture : captures(rules, position, move)) {
      caught.push_back({{"colour", to_string(capture.colour)}, {"from", capture.from}});
    }
    moves.push_back({{"from", move.from},
                     {"to", move.to},
                     {"next", to_string(after_move(rules, position, move).next)},
                     {"captures", std::move(caught)}});
  }
  Json line{{"position", to_string(position)}, {"roll", roll.pips}, {"moves", moves}};
  if (moves.empty()) line["pass"] = to_string(after_pass(rules, position, roll).next);
  return line.dump();
}

}  // namespace ludo
