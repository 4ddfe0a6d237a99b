// A net's mistake about a position lasts for many rolls, so depth finds more than breadth. The
// search takes every way that the first few rolls can go, and follows each with one long line.
#include "bots/net/search.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <tuple>
#include <utility>

#include "base/dice.hpp"

namespace ludo {
namespace {

/// Every way that `wide` rolls can go, and from each a line of `deep` more.
struct SearchDepth {
  int wide;
  int deep;

  constexpr int most_nodes() const {
    return wide == 0 ? deep : 1 + (die_faces * SearchDepth{wide - 1, deep}.most_nodes());
  }
};

/// Each stage looks further, at the moves that the stage before left within `margin` of the best.
struct Stage {
  Probability margin;
  SearchDepth depth;
};

constexpr Probability per_mille = probability_one / 1000;
constexpr std::array search_stages{Stage{80 * per_mille, {1, 2}}, Stage{25 * per_mille, {2, 8}},
                                   Stage{4 * per_mille, {3, 8}}};
static_assert((max_pawns *
               (search_stages[0].depth.most_nodes() + search_stages[1].depth.most_nodes())) +
                      (2 * search_stages[2].depth.most_nodes()) <=
                  node_budget,
              "the best two moves can always have the last stage");

static_assert(max_pawns * search_stages[0].depth.most_nodes() == glance_budget);
static_assert(glance_budget + (max_pawns * search_stages[1].depth.most_nodes()) == look_budget);

/// The face, from 0, that one line of play tries. Every six lines share out the faces, and all
/// moves are tried with the same rolls, so luck can't favour a move. They are not the game's dice.
int tried_face(std::uint32_t line, int rolls_left) {
  const std::uint64_t bits = split_mix(line / die_faces, rolls_left);
  const std::uint64_t step = ((bits >> 32) & 1) != 0 ? 1 : die_faces - 1;
  return static_cast<int>((((line % die_faces) * step) + (bits % die_faces)) % die_faces);
}

class Searcher {
public:
  explicit Searcher(const Evaluator& evaluator) : evaluator_(evaluator) {}

  int nodes() const { return nodes_; }

  Chances look(const Evaluation& evaluation, SearchDepth depth, std::uint32_t line = 0) {
    if (evaluation.settled || depth.wide + depth.deep == 0) return evaluation.chances;
    ++nodes_;
    Replies replies = evaluator_.replies(evaluation.position);
    if (depth.wide > 0) {
      for (int face = 0; face < die_faces; ++face) {
        replies[face].chances =
            look(replies[face], {depth.wide - 1, depth.deep}, (line * die_faces) + face);
      }
      return mean_of(replies);
    }
    // One roll stands for all six, but only in how far the net was wrong about it. Its luck is
    // left out, so a few lines tell as much as very many whole games would. Each step counts a
    // little less than the last, which takes away more noise than truth.
    const Evaluation& tried = replies[tried_face(line, depth.deep)];
    const Chances later = look(tried, {0, depth.deep - 1}, line);
    Chances chances = mean_of(replies);
    for (const Colour colour : all_colours)
      chances[colour] += (later[colour] - tried.chances[colour]) / 8 * 7;
    return chances;
  }

private:
  const Evaluator& evaluator_;
  int nodes_ = 0;
};

}  // namespace

SearchResult search(const Evaluator& evaluator, const Position& position, const MoveList& moves,
                    int budget) {
  const auto chance = [&](const RatedMove& rated) { return rated.chances[*position.turn()]; };
  // Steps in another order may end in the same position, and one search then serves both moves.
  std::vector<RatedMove> rated;
  std::vector<Position> ends;
  std::vector<std::pair<Move, Move>> twins;
  for (const Move& move : moves | std::views::reverse) {
    const Evaluation evaluation = evaluator.after(position, move);
    const auto same = std::ranges::find(ends, evaluation.position);
    if (same != ends.end()) {
      twins.emplace_back(rated[same - ends.begin()].move, move);
    } else {
      rated.push_back({move, evaluation.chances});
      ends.push_back(evaluation.position);
    }
  }
  const auto rank_until = [&](auto end) {
    std::ranges::sort(rated.begin(), end, std::greater(), [&](const RatedMove& each) {
      return std::tuple(chance(each), each.move.from, each.move.step);
    });
  };
  rank_until(rated.end());

  Searcher searcher(evaluator);
  auto end = rated.end();
  for (const auto [margin, depth] : search_stages) {
    if (rated.empty() || chance(rated.front()) == probability_one) break;
    const auto close = std::count_if(rated.begin(), end, [&](const RatedMove& each) {
      return chance(each) >= chance(rated.front()) - margin;
    });
    const auto count =
        std::min<std::ptrdiff_t>(close, (budget - searcher.nodes()) / depth.most_nodes());
    if (count < 2) break;
    end = rated.begin() + count;
    const Chances rough_best = rated.front().chances;
    for (RatedMove& each : std::span(rated.begin(), end)) {
      each.chances = searcher.look(evaluator.after(position, each.move), depth);
    }
    // Moves that were dropped keep their distance from the move that they were found worse than.
    for (RatedMove& each : std::span(end, rated.end())) {
      for (const Colour colour : all_colours)
        each.chances[colour] += rated.front().chances[colour] - rough_best[colour];
    }
    rank_until(end);
  }
  std::ranges::stable_sort(rated, std::greater(), chance);
  for (const auto& [searched, twin] : twins) {
    const auto found = std::ranges::find(rated, searched, &RatedMove::move);
    rated.insert(found + 1, {twin, found->chances});
  }
  // Corrections can overshoot the range of a chance, so they are clamped, but only after the sort.
  for (RatedMove& each : rated) {
    for (Probability& value : each.chances.values) value = std::clamp(value, 0, probability_one);
  }
  return {std::move(rated), searcher.nodes()};
}

}  // namespace ludo
