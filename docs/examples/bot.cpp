// An outside bot that weighs what each move gains. Build it with:
//   c++ -std=c++20 -O2 bot.cpp -o bot
#include <exception>
#include <iostream>
#include <limits>
#include <map>
#include <string>

#include <nlohmann/json.hpp>

namespace {

using nlohmann::json;

/// In squares. `ring_end` is the last progress at which a pawn can be captured.
int gain_of(const json& move, int ring_end) {
  const int from = move.at("from");
  const int to = move.at("to");
  // A pawn that goes round again ends on a lower progress.
  int gain = to != 0 && to < from && from <= ring_end ? 0 : to - from;
  if (from == 0 && to > 0) gain += 20;
  if (from <= ring_end && to > ring_end) gain += 15;
  for (const json& capture : move.at("captures")) gain += 20 + capture.at("from").get<int>();
  return gain;
}

json choose(const json& moves, int ring_end) {
  json best;
  int best_gain = std::numeric_limits<int>::min();
  // The moves ascend, so of two equals the later is the foremost.
  for (const json& move : moves) {
    const int gain = gain_of(move, ring_end);
    if (gain < best_gain) continue;
    best_gain = gain;
    best = {{"from", move.at("from")}, {"step", move.at("step")}};
  }
  return best;
}

void play() {
  int ring_end = 0;
  for (std::string line; std::getline(std::cin, line);) {
    const json message = json::parse(line);
    if (message.at("type") == "start") {
      const std::map<int, int> ring_ends{{40, 40}, {52, 51}, {68, 64}};
      ring_end = ring_ends.at(message.at("rules").at("board"));
    } else if (message.at("type") == "choose") {
      std::cout << choose(message.at("moves"), ring_end) << '\n' << std::flush;
    }
  }
}

}  // namespace

int main() {
  try {
    play();
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
