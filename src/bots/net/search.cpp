// A net's mistake about a position lasts for many rolls, so depth finds more than breadth. The
// search takes every way that the first few rolls can go, and follows each with one long line.
#include "bots/net/search.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <span>
#include <unordered_map>
#include <utility>

#include "base/dice.hpp"
#include "bots/net/lockout.hpp"
#include "rules/hand_ends.hpp"

namespace ludo {
namespace {

/// Every way that `wide` rolls can go, and from each a line of `deep` more.
struct SearchDepth {
  int wide;
  int deep;
  int kept = 28;  ///< what a step of a line counts, in 32nds of the step before
  /// For so many steps of a line, and for all wide rolls if any, moves are chosen by looking ahead.
  int careful = 0;

  constexpr SearchDepth next() const {
    return wide > 0 ? SearchDepth{wide - 1, deep, kept, careful}
                    : SearchDepth{0, deep - 1, kept, std::max(careful - 1, 0)};
  }
  /// Without those that careful choices take.
  constexpr int most_nodes(int outcomes = die_faces) const {
    return wide == 0 ? deep : 1 + (outcomes * next().most_nodes(outcomes));
  }
};

/// Each stage looks further, at the best ends that the stage before left within `margin` of the
/// best. It is left out if the budget can't pay for two of them.
struct Stage {
  Probability margin;
  int most_ends;
  SearchDepth depth;
  int most_passes = 1;  ///< each has other rolls in its lines, and their results are averaged
  bool takes_dropped = false;  ///< also the ends that an earlier stage left behind
};

constexpr Probability per_mille = probability_one / 1000;
constexpr std::array one_die_stages{Stage{80 * per_mille, 8, {1, 2}},
                                    Stage{25 * per_mille, 6, {2, 8}},
                                    Stage{4 * per_mille, 4, {3, 8}}};
constexpr std::array two_dice_stages{Stage{60 * per_mille, 12, {1, 0}},
                                     Stage{20 * per_mille, 4, {1, 2}},
                                     Stage{6 * per_mille, 3, {1, 6}}};

/// A duel net errs most in what a position is worth in the long run. Its games are short and have
/// few moves, so every end is followed, and then the best far on, for as long as the budget lasts.
constexpr std::array duel_stages{Stage{probability_one, 16, {1, 2}},
                                 Stage{25 * per_mille, 4, {2, 8}},
                                 Stage{probability_one, 4, {2, 20, 31, 8}, 16, true}};

std::span<const Stage> stages_for(const Evaluator& evaluator) {
  if (evaluator.scope() == NetScope::duel) return duel_stages;
  if (has_two_dice(evaluator.rules())) return two_dice_stages;
  // An all-round net is slower, and the last stage only parts ends that are about equal.
  return std::span(one_die_stages).first(has_forecast(evaluator.scope()) ? 2 : 3);
}

static_assert((max_pawns *
               (one_die_stages[0].depth.most_nodes() + one_die_stages[1].depth.most_nodes())) +
                      (2 * one_die_stages[2].depth.most_nodes()) <=
                  node_budget,
              "the best two moves can always have the last stage");
static_assert(max_pawns * one_die_stages[0].depth.most_nodes() == glance_budget({}));
static_assert(glance_budget({}) + (max_pawns * one_die_stages[1].depth.most_nodes()) ==
              look_budget({}));

/// The roll that one line of play tries. The lines share out the ways to fall, and all moves are
/// tried with the same rolls, so luck can't favour a move. They are not the game's dice.
Roll tried_roll(int dice_count, std::uint32_t line, int rolls_left) {
  const std::uint64_t ways = ways_to_fall(dice_count);
  const std::uint64_t bits = split_mix(line / ways, rolls_left);
  // 1 of 6 or 7 of 36: either stride comes to every way.
  const std::uint64_t stride = ((bits >> 32) & 1) != 0 ? ways / 5 : ways - (ways / 5);
  return roll_of_way(dice_count,
                     static_cast<int>((((line % ways) * stride) + (bits % ways)) % ways));
}

/// How many positions the net may weigh for one node of the budget. Two dice use all of the budget,
/// so there it counts that each pawn on the ring makes the net slower.
int positions_in_node(const Evaluator& evaluator, const Position& position) {
  const Rules& rules = evaluator.rules();
  if (!has_two_dice(rules)) return die_faces * max_pawns;
  int effort = 6;
  for (const Colour colour : all_colours) {
    for (const Progress pawn : position.pawns(colour))
      effort += track_for(rules).is_shared(pawn) ? 1 : 0;
  }
  return (has_forecast(evaluator.scope()) ? 70 : 110) / effort;
}

struct RatedEnd {
  Evaluation by_net;
  Chances chances;
  int order;  ///< of equal ends, the one that was found first is the better
};

class Searcher {
public:
  Searcher(const Evaluator& evaluator, const Position& position, int budget)
      : evaluator_(evaluator),
        budget_(budget),
        positions_in_node_(positions_in_node(evaluator, position)),
        dice_count_(evaluator.rules().dice_count),
        outcomes_(static_cast<int>(all_rolls(dice_count_).size())) {}

  int nodes() const { return nodes_; }

  /// How many positions the budget can still follow that far, judging by the nodes so far.
  int affordable(SearchDepth depth) const {
    const int weight = visits_ > 0 ? (nodes_ + (visits_ / 2)) / visits_ : 1;
    return (budget_ - nodes_) / (weight * depth.most_nodes(outcomes_));
  }

  /// The chances after each of the first ends, for as many as the budget lasts.
  std::vector<Chances> look_at(std::span<const RatedEnd> ends, const Stage& stage) {
    const int nodes_before = nodes_;
    std::vector<Chances> sums = look_once(ends, stage.depth, 0);
    const int cost = nodes_ - nodes_before;
    int passes = 1;
    for (; passes < stage.most_passes && nodes_ + cost <= budget_; ++passes) {
      const std::vector<Chances> more = look_once(ends, stage.depth, passes);
      if (more.size() < sums.size()) break;
      for (std::size_t i = 0; i < sums.size(); ++i) {
        for (const Colour colour : all_colours) sums[i][colour] += more[i][colour];
      }
    }
    for (Chances& sum : sums) {
      for (Probability& chance : sum.values) chance /= passes;
    }
    return sums;
  }

private:
  std::vector<Chances> look_once(std::span<const RatedEnd> ends, SearchDepth depth, int pass) {
    std::vector<Chances> found;
    for (const RatedEnd& end : ends) {
      const Chances chances = look(end.by_net, depth, pass);
      if (nodes_ > budget_) break;
      found.push_back(chances);
    }
    return found;
  }

  Chances look(const Evaluation& evaluation, SearchDepth depth, std::uint32_t line) {
    if (evaluation.settled || depth.wide + depth.deep == 0 || nodes_ > budget_)
      return evaluation.chances;
    const Roll roll = tried_roll(dice_count_, line, depth.deep);
    Replies replies = evaluator_.replies(
        evaluation.position,
        depth.wide > 0 ? std::nullopt
                       : double_to_try(evaluator_.rules(), roll, split_mix(line, depth.deep)));
    count(replies);
    if (depth.wide > 0) {
      line *= outcomes_;
      for (const Roll each : all_rolls(dice_count_)) {
        Evaluation& reply = replies.each.begin()[index_of(each)];
        if (depth.careful > 0) reply = choose_ahead(evaluation.position, each, reply, {2, 0});
        reply.chances = look(reply, depth.next(), line++);
      }
      return replies.mean();
    }

    // One roll stands for all, but only in how far the net was wrong about it. Its luck is left
    // out, so a few lines tell as much as very many whole games would. Each step counts a little
    // less than the last, which takes away more noise than truth.
    const Evaluation& tried = replies.to(roll);
    const Chances later =
        look(depth.careful > 0 ? choose_ahead(evaluation.position, roll, tried, {1, 0}) : tried,
             depth.next(), line);
    Chances chances = replies.mean();
    for (const Colour colour : all_colours)
      chances[colour] += (later[colour] - tried.chances[colour]) / 8 * depth.kept / 4;
    return chances;
  }

  /// The end that `depth` finds best for that roll, of the net's own `pick` and those close to it.
  /// A line that follows the net's picks takes each of the net's bad moves for a real loss.
  Evaluation choose_ahead(const Position& position, Roll roll, const Evaluation& pick,
                          SearchDepth depth) {
    constexpr Probability margin = 60 * per_mille;
    if (pick.settled) return pick;
    const Rules& rules = evaluator_.rules();
    const Colour mover = *position.turn();
    Evaluation best = pick;
    std::optional<Probability> to_beat;
    for (const Position& end : ends_of_hand(rules, position, legal_moves(rules, position, roll))) {
      if (end == pick.position) continue;
      const Evaluation other = evaluator_.at_end(end, mover);
      if (other.chances[mover] <= pick.chances[mover] - margin) continue;
      if (!to_beat) to_beat = look(pick, depth, 0)[mover];
      if (const Probability chance = look(other, depth, 0)[mover]; chance > *to_beat) {
        to_beat = chance;
        best = other;
      }
    }
    return best;
  }

  void count(const Replies& replies) {
    nodes_ += std::max(1, (replies.positions + positions_in_node_ - 1) / positions_in_node_);
    ++visits_;
  }

  const Evaluator& evaluator_;
  int budget_;
  int positions_in_node_;
  int dice_count_;
  int outcomes_;
  int nodes_ = 0;
  int visits_ = 0;
};

/// Adds the ends that keep up a lockout. It must end some time, so none is better than ending it
/// now.
void add_lockouts(std::vector<RatedEnd>& rated, const Evaluator& evaluator,
                  const Position& position, const MoveList& moves) {
  const Colour mover = *position.turn();
  const Chances best = rated.front().chances;
  for (const Position& end : ends_of_hand(evaluator.rules(), position, moves)) {
    const auto is_this = [&](const RatedEnd& each) { return each.by_net.position == end; };
    if (std::ranges::any_of(rated, is_this)) continue;
    const Evaluation evaluation = evaluator.at_end(end, mover);
    rated.push_back({evaluation,
                     evaluation.chances[mover] < best[mover] ? evaluation.chances : best,
                     static_cast<int>(rated.size())});
  }
  std::ranges::stable_sort(rated, std::greater(),
                           [&](const RatedEnd& each) { return each.chances[mover]; });
}

}  // namespace

SearchResult search(const Evaluator& evaluator, const Position& position, const MoveList& moves,
                    std::optional<int> budget) {
  const Rules& rules = evaluator.rules();
  const Colour mover = *position.turn();
  const auto chance = [&](const RatedEnd& rated) { return rated.chances[mover]; };
  const MoveList searched = moves_without_lockout(rules, position, moves);
  std::vector<RatedEnd> rated;
  for (const Position& end : ends_of_hand(rules, position, searched)) {
    const Evaluation evaluation = evaluator.at_end(end, mover);
    rated.push_back({evaluation, evaluation.chances, static_cast<int>(rated.size())});
  }
  const auto rank_until = [&](auto end) {
    std::ranges::sort(rated.begin(), end, std::greater(),
                      [&](const RatedEnd& each) { return std::pair(chance(each), -each.order); });
  };
  rank_until(rated.end());

  Searcher searcher(evaluator, position, budget.value_or(full_budget(evaluator)));
  auto end = rated.end();
  for (const Stage& stage : stages_for(evaluator)) {
    if (rated.size() < 2 || chance(rated.front()) == probability_one) break;
    if (stage.takes_dropped) end = rated.end();
    const auto close =
        static_cast<int>(std::count_if(rated.begin(), end, [&](const RatedEnd& each) {
          return chance(each) >= chance(rated.front()) - stage.margin;
        }));
    const int count = std::min({close, stage.most_ends, searcher.affordable(stage.depth)});
    if (count < 2) continue;

    const std::vector<Chances> found = searcher.look_at(std::span(rated).first(count), stage);
    if (found.size() < 2) break;
    end = rated.begin() + std::ssize(found);
    const Chances rough_best = rated.front().chances;
    for (std::size_t i = 0; i < found.size(); ++i) rated[i].chances = found[i];
    // Ends that were dropped keep their distance from the end that they were found worse than.
    for (RatedEnd& each : std::span(end, rated.end())) {
      for (const Colour colour : all_colours)
        each.chances[colour] += rated.front().chances[colour] - rough_best[colour];
    }
    rank_until(end);
  }
  std::ranges::stable_sort(rated, std::greater(), chance);
  if (searched.size() < moves.size()) add_lockouts(rated, evaluator, position, moves);

  SearchResult result{.ends = {}, .moves = {}, .nodes = searcher.nodes()};
  for (RatedEnd& each : rated) {
    // Corrections can overshoot the range of a chance, so they are clamped, but only after the
    // sort.
    for (Probability& value : each.chances.values) value = std::clamp(value, 0, probability_one);
    result.ends.push_back({each.by_net.position, each.chances, each.by_net.settled});
  }
  result.moves = rate_by_ends(rules, position, moves, result.ends);
  return result;
}

std::vector<RatedMove> rate_by_ends(const Rules& rules, const Position& position,
                                    const MoveList& moves, const std::vector<Evaluation>& ends) {
  std::unordered_map<Position, std::size_t, HashOfPosition> ranks;
  for (const Evaluation& end : ends) ranks.emplace(end.position, ranks.size());
  std::vector<RatedMove> rated;
  for (const Move& move : moves | std::views::reverse) {
    std::size_t best = ends.size();
    for (const Position& end : ends_of_hand(rules, position, {&move, 1}))
      best = std::min(best, ranks.at(end));
    rated.push_back({move, ends[best].chances, best});
  }
  std::ranges::stable_sort(rated, {}, &RatedMove::end);
  return rated;
}

}  // namespace ludo
