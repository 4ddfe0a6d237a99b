// The exact winning chances of Red and Yellow with one die and two pawns each, by value iteration.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <deque>
#include <vector>

#include "rules/dice_faces.hpp"
#include "rules/hand_ends.hpp"
#include "rules/move_tree.hpp"
#include "rules/standing.hpp"
#include "rules/turn.hpp"

namespace ludo::test {

/// Numbers the positions before a roll. The two colours sit opposite, so a position and its mirror
/// image are one state, seen by whoever is on turn.
class StateNumbers {
public:
  static constexpr std::uint32_t game_lost = 0;

  explicit StateNumbers(const Rules& rules)
      : pairs_(rank_of(track_of(rules.board).last, track_of(rules.board).last) + 1),
        rows_(kinds_of_turn * pairs_) {}

  static std::size_t rank_of(const PawnList& pawns) { return rank_of(pawns[0], pawns[1]); }

  /// `game_lost` stands for a state that has no number yet.
  std::uint32_t& operator[](const Position& position) {
    std::vector<std::uint32_t>& row = rows_[row_of(position)];
    row.resize(pairs_);
    return row[column_of(position)];
  }
  std::uint32_t at(const Position& position) const {
    return rows_[row_of(position)].at(column_of(position));
  }

private:
  static constexpr std::size_t kinds_of_turn = 3 * 4 * 3 << 6;

  static std::size_t rank_of(Progress rear, Progress front) {
    return ((front - behind_start) * (front - behind_start + 1) / 2) + rear - behind_start;
  }
  static std::size_t column_of(const Position& position) {
    return rank_of(position.pawns(colour_after(*position.turn(), 2)));
  }
  std::size_t row_of(const Position& position) const {
    const PawnList own = position.pawns(*position.turn());
    const int last = !position.last() ? 0 : 1 + static_cast<int>(position.last() == own[1]);
    std::size_t kind = (((position.sixes() * 4) + position.tries()) * 3) + last;
    for (const Colour colour : {*position.turn(), colour_after(*position.turn(), 2)}) {
      kind = (2 * kind) + static_cast<int>(position.caught().contains(colour));
      for (const Progress pawn : position.pawns(colour))
        kind = (2 * kind) + static_cast<int>(position.came_later(colour, pawn));
    }
    return (kind * pairs_) + rank_of(own);
  }

  std::size_t pairs_;
  std::vector<std::vector<std::uint32_t>> rows_;
};

/// A game that never ends is worth a half.
class Solver {
public:
  explicit Solver(const Rules& rules) : numbers_(rules) { iterate(list_states(rules)); }

  std::size_t states() const { return chances_.size(); }
  int sweeps() const { return sweeps_; }

  /// The position must have no steps in hand, and be one that a game can reach.
  double chance(const Position& position, Colour colour) const {
    if (!position.turn()) return position.done().front() == colour ? 1 : 0;
    const double of_mover = chances_[places_[numbers_.at(position)]];
    return position.turn() == colour ? of_mover : 1 - of_mover;
  }

private:
  /// One way to play a roll.
  struct Edge {
    Edge(std::uint32_t to, bool passes, bool is_last)
        : state(to & ((1U << 30) - 1)), turn_passes(passes ? 1 : 0), ends_roll(is_last ? 1 : 0) {}

    std::uint32_t state : 30;
    std::uint32_t turn_passes : 1;
    std::uint32_t ends_roll : 1;
  };
  struct Graph {
    std::vector<Edge> edges;
    std::vector<std::uint32_t> first_edges = {0, 0};  ///< by state, and then the end
    /// The states in which the pawns stand alike, and which so lead to each other by passes.
    std::vector<std::uint32_t> first_of_blocks;
  };

  /// Larger for later positions, so that a sweep mostly finds the next ones already rated.
  static std::uint64_t block_of(const Position& position) {
    const PawnList red = position.pawns(Colour::red);
    const PawnList yellow = position.pawns(Colour::yellow);
    const std::uint64_t level =
        (300 * position.caught().size()) + red[0] + red[1] + yellow[0] + yellow[1] + 4;
    const auto [low, high] =
        std::minmax({StateNumbers::rank_of(red), StateNumbers::rank_of(yellow)});
    return (level << 24) | (low << 12) | high;
  }

  /// Numbers each state that a game can reach, as it is found. `blocks` gets the block of each.
  Graph explore(const Rules& rules, std::vector<std::uint64_t>& blocks) {
    Graph graph;
    std::deque<Position> waiting{start_position(rules, usual_colours(2), Colour::red)};
    std::uint32_t count = numbers_[waiting.front()] = 1;
    const auto add_edge = [&](const Move&, const Position& end) {
      std::uint32_t state = StateNumbers::game_lost;
      if (end.turn()) {
        std::uint32_t& number = numbers_[end];
        if (number == StateNumbers::game_lost) {
          waiting.push_back(end);
          number = ++count;
        }
        state = number;
      }
      graph.edges.emplace_back(state, end.turn() != waiting.front().turn(), false);
      return true;
    };
    const auto add_roll = [&](Roll roll, const MoveList& moves) {
      if (moves.empty()) add_edge({}, after_pass(rules, waiting.front(), roll).next);
      for_each_end(rules, waiting.front(), moves, std::cref(add_edge));
      graph.edges.back().ends_roll = 1;
    };
    for (; !waiting.empty(); waiting.pop_front()) {
      blocks.push_back(block_of(waiting.front()));
      for_each_roll(rules, waiting.front(), std::cref(add_roll));
      graph.first_edges.push_back(static_cast<std::uint32_t>(graph.edges.size()));
    }
    return graph;
  }

  /// The graph in the order of a sweep.
  Graph list_states(const Rules& rules) {
    constexpr int state_bits = 28;
    std::vector<std::uint64_t> order;
    const Graph found = explore(rules, order);
    for (std::size_t i = 0; i < order.size(); ++i) order[i] = (order[i] << state_bits) | (i + 1);
    std::ranges::sort(order, std::greater());
    const auto state_at = [&](std::size_t i) { return order[i] % (1U << state_bits); };
    places_.resize(order.size() + 1);
    for (std::uint32_t i = 0; i < order.size(); ++i) places_[state_at(i)] = i + 1;

    Graph graph;
    graph.edges.reserve(found.edges.size());
    for (std::uint32_t i = 0; i < order.size(); ++i) {
      if (i == 0 || order[i] >> state_bits != order[i - 1] >> state_bits)
        graph.first_of_blocks.push_back(i + 1);
      for (auto j = found.first_edges[state_at(i)]; j < found.first_edges[state_at(i) + 1]; ++j) {
        const Edge edge = found.edges[j];
        graph.edges.emplace_back(places_[edge.state], edge.turn_passes != 0, edge.ends_roll != 0);
      }
      graph.first_edges.push_back(static_cast<std::uint32_t>(graph.edges.size()));
    }
    graph.first_of_blocks.push_back(static_cast<std::uint32_t>(order.size() + 1));
    return graph;
  }

  /// Returns the largest change.
  float update(const Graph& graph, std::uint32_t first, std::uint32_t end) {
    float change = 0;
    for (std::uint32_t state = first; state < end; ++state) {
      float sum = 0;
      float best = 0;
      for (std::uint32_t i = graph.first_edges[state]; i < graph.first_edges[state + 1]; ++i) {
        const Edge edge = graph.edges[i];
        best =
            std::max(best, std::abs(static_cast<float>(edge.turn_passes) - chances_[edge.state]));
        const float ended = best * static_cast<float>(edge.ends_roll);
        sum += ended;
        best -= ended;
      }
      change = std::max(change, std::abs((sum / die_faces) - chances_[state]));
      chances_[state] = sum / die_faces;
    }
    return change;
  }

  void iterate(const Graph& graph) {
    constexpr float settled = 2e-5F;
    constexpr int most_sweeps = 1000;
    constexpr int most_repeats = 20;
    chances_.assign(graph.first_of_blocks.back(), 0.5F);
    chances_[StateNumbers::game_lost] = 0;
    for (float last = 0.01F; last > settled && sweeps_ < most_sweeps; ++sweeps_) {
      float largest = 0;
      for (std::size_t block = 0; block + 1 < graph.first_of_blocks.size(); ++block) {
        float change = 1;
        for (int repeat = 0; repeat < most_repeats && change > last / 4; ++repeat) {
          change = update(graph, graph.first_of_blocks[block], graph.first_of_blocks[block + 1]);
          largest = std::max(largest, change);
        }
      }
      last = largest;
    }
  }

  StateNumbers numbers_;
  std::vector<std::uint32_t> places_;  ///< by a state's number: its place in a sweep
  std::vector<float> chances_;         ///< of the colour on turn, by place
  int sweeps_ = 0;
};

}  // namespace ludo::test
