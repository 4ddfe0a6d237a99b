#include "bots/ladder.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "bots/built_in.hpp"
#include "bots/net/net_bot.hpp"
#include "rules/squares.hpp"
#include "rules/standing.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

/// A colour that may not go home without a catch has no qualms about its first.
bool is_needless_catch(const Choice& choice, const Move& move) {
  return move.captures() &&
         !goes_round_again(choice.rules, choice.position, *choice.position.turn());
}

int likes_creeping(const Choice& choice, const Move& move) {
  constexpr int dread_of_catching = 85;
  if (is_needless_catch(choice, move)) return -dread_of_catching;
  return move == choice.moves.front() ? 1 : 0;
}

int likes_company(const Choice& choice, const Move& move) {
  // Without this, the step from the snail is too steep where catches are many.
  constexpr int dislike_of_catching = 24;
  constexpr int nearby = 3;
  if (move.from == yard) return 2;
  if (is_needless_catch(choice, move)) return -dislike_of_catching;
  const Track track = track_of(choice.rules.board);
  const auto is_company = [&](Progress pawn) {
    return pawn != move.from && track.is_shared(pawn) && std::abs(pawn - move.to) <= nearby;
  };
  return std::ranges::any_of(choice.position.pawns(*choice.position.turn()), is_company) ? 1 : 0;
}

int likes_racing(const Choice& choice, const Move& move) {
  const Track track = track_of(choice.rules.board);
  const auto is_ahead = [&](const Move& other) {
    return other.from > move.from && !track.is_home(other.from);
  };
  return track.is_home(move.from) || std::ranges::any_of(choice.moves, is_ahead) ? 0 : 1;
}

int likes_catching(const Choice& /*choice*/, const Move& move) {
  return move.captures() ? 1 : 0;
}

int likes_safety(const Choice& choice, const Move& move) {
  const Rules& rules = choice.rules;
  const Colour colour = *choice.position.turn();
  const Position next = after_move(rules, choice.position, move).next;
  int safety = 0;
  for (const Progress pawn : next.pawns(colour)) {
    if (!track_of(rules.board).is_shared(pawn)) continue;
    if (shelter_of(rules, next, colour, pawn) != Shelter::none) safety += 2;
    if (is_threatened(rules, next, colour, pawn)) safety -= 1;
  }
  return safety;
}

struct Rung {
  std::string_view name;
  const char* label;
  const char* blurb;
  Taste taste;
  int fondness;  ///< the winning chance, in ten-thousandths, that a point of taste is worth to it
  int carelessness;  ///< what it gives away, in thousandths of what a random move would
};

// Carelessness sets the strength under any rules. Fondness makes a taste plainer, but also makes
// the strength depend on whether that taste is good play. `ladder_bench` checks any change.
constexpr std::array<Rung, animal_count> rungs{{
    {"snail", N_("Snail"), N_("gentle, hardly ever catches"), likes_creeping, 6, 1030},
    {"duck", N_("Duck"), N_("keeps its ducklings together"), likes_company, 10, 745},
    {"hare", N_("Hare"), N_("races its front pawn"), likes_racing, 10, 725},
    {"fox", N_("Fox"), N_("loves a catch"), likes_catching, 400, 495},
    {"owl", N_("Owl"), N_("likes to sit safe"), likes_safety, 24, 232},
}};

/// Percent more carelessness for each rung, under rules that would otherwise bend the ladder.
struct Correction {
  bool (*applies)(const Rules&);
  std::array<int, rungs.size()> percent;
};

constexpr auto corrections = std::to_array<Correction>({
    // Compulsory catches take the cost out of the snail's and the duck's gentleness, and `random`
    // alone lets pawns backfire. Without more loss there, the lower bot would be the stronger.
    {[](const Rules& rules) { return rules.must_capture; }, {40, 10}},
    {[](const Rules& rules) { return rules.on_protected == OnProtected::backfire; }, {2}},
    // These leave so much room for skill that the five steps must be evened out.
    {[](const Rules& rules) { return rules.capture_first && rules.save_sixes; },
     {22, 31, -7, 11, 33}},
    {[](const Rules& rules) { return rules.capture_first && pawns_needed(rules) == 1; },
     {-35, -32, -38, -48, -41}},
    {[](const Rules& rules) {
       return rules.capture_first && pawns_needed(rules) == 1 && rules.pawns < max_pawns;
     },
     {5}},
    {[](const Rules& rules) { return rules.capture_bonus > 0; }, {16, 25, 3, 7, 30}},
    {[](const Rules& rules) {
       return rules.capture_bonus > 0 && has_two_dice(rules) && rules.board == Board::ring68;
     },
     {3, -20, 12, 7, -15}},
});

struct WeighedMove {
  Move move = {};
  std::int64_t chance = 0;  ///< of winning after it, by the net
  int liking = 0;
};

using WeighedMoves = SmallList<WeighedMove, max_pawns * step_lengths.size()>;

/// The winning chance that the bot means to give away in this choice, on average.
std::int64_t intended_loss(const Rung& rung, const Rules& rules, const WeighedMoves& moves,
                           const WeighedMove& best) {
  std::int64_t loss = 0;
  for (const WeighedMove& each : moves) loss += best.chance - each.chance;
  loss = loss * rung.carelessness / (1000 * std::ssize(moves));
  // These keep the steps alike in games with much room for skill and in those with little.
  constexpr int percent_more_a_missing_pawn = 17;
  constexpr int percent_less_a_further_move = 25;
  loss = loss * (100 + (percent_more_a_missing_pawn * (max_pawns - pawns_needed(rules)))) / 100;
  int percent = 100;
  for (const Correction& correction : corrections)
    percent += correction.applies(rules) ? correction.percent[&rung - rungs.data()] : 0;
  loss = loss * percent / 100;
  if (rules.must_capture || spare_pawns_of(rules) > 0) return loss;
  const auto further_moves = std::min<std::int64_t>(std::ssize(moves), max_pawns) - 2;
  return loss * (100 - (percent_less_a_further_move * further_moves)) / 100;
}

/// A bot plays `other` in `times` of `gap` cases, and otherwise its favourite.
struct Mix {
  WeighedMove favourite;
  WeighedMove other;
  std::int64_t times;

  std::int64_t gap() const { return std::abs(favourite.chance - other.chance); }
  Move pick(std::uint64_t seed) const {
    return gap() > 0 && std::cmp_less(seed % gap(), times) ? other.move : favourite.move;
  }
  std::int64_t mean_chance() const {
    const std::int64_t shift = std::clamp<std::int64_t>(times, 0, gap());
    return favourite.chance + (other.chance > favourite.chance ? shift : -shift);
  }
};

/// The favourite move, mixed with the worst if it is too good for the rung and with the best if it
/// is too bad. So the bot loses about as much whether or not its taste suits the rules.
Mix mix_for_rung(const Rung& rung, const Choice& choice, const WeighedMoves& moves) {
  const auto [worst, best] = std::ranges::minmax(moves, {}, &WeighedMove::chance);
  const WeighedMove favourite = std::ranges::max(
      moves, {}, [](const WeighedMove& each) { return std::pair(each.liking, each.chance); });
  const std::int64_t aim = best.chance - intended_loss(rung, choice.rules, moves, best);
  const WeighedMove& other = favourite.chance > aim ? worst : best;
  const std::int64_t leeway =
      std::int64_t{probability_one / 10'000} * rung.fondness * (favourite.liking - other.liking);
  return {favourite, other, std::abs(favourite.chance - aim) - leeway};
}

class LadderBot final : public NetBot {
public:
  explicit LadderBot(const Rung& rung) : NetBot(nullptr), rung_(rung) {}

  Move choose(const Choice& choice) override {
    const Evaluator& evaluator = evaluator_for(choice);
    WeighedMoves moves;
    for (const Move& move : choice.moves) {
      // To send its own pawn back, or to pass over a win, would look like a fault.
      if (move.backfired()) continue;
      const Evaluation evaluation = evaluator.after(choice.position, move);
      if (evaluation.settled) return move;
      moves.push_back(
          {move, evaluation.chances[*choice.position.turn()], rung_.taste(choice, move)});
    }
    return moves.empty() ? choice.moves.front()
                         : mix_for_rung(rung_, choice, moves).pick(choice.seed);
  }

private:
  const Rung& rung_;  ///< one of `rungs`
};

template <std::size_t index>
BotKind kind_of_rung() {
  const auto make = [](const std::shared_ptr<const Net>& /*net*/) -> std::unique_ptr<Bot> {
    return std::make_unique<LadderBot>(rungs[index]);
  };
  return {.name = rungs[index].name,
          .label = rungs[index].label,
          .blurb = rungs[index].blurb,
          .make_with = make,
          .yields_name = true};
}

}  // namespace

BotKind snail_bot() {
  return kind_of_rung<0>();
}

BotKind duck_bot() {
  return kind_of_rung<1>();
}

BotKind hare_bot() {
  return kind_of_rung<2>();
}

BotKind fox_bot() {
  return kind_of_rung<3>();
}

BotKind owl_bot() {
  return kind_of_rung<4>();
}

std::span<const std::string_view> ladder_names() {
  static constexpr std::array<std::string_view, 7> names{
      rungs[0].name, rungs[1].name, rungs[2].name, rungs[3].name, rungs[4].name, "hard", "expert"};
  return names;
}

std::array<Probability, animal_count> losses_of_animals(const Choice& choice,
                                                        std::span<const RatedMove> rated) {
  const Colour colour = *choice.position.turn();
  const Probability best = rated.front().chances[colour];
  std::array<Probability, animal_count> losses{};
  for (std::size_t i = 0; i < rungs.size() && best < probability_one; ++i) {
    WeighedMoves moves;
    for (const Move& move : choice.moves) {
      if (move.backfired()) continue;
      moves.push_back({move, std::ranges::find(rated, move, &RatedMove::move)->chances[colour],
                       rungs[i].taste(choice, move)});
    }
    if (!moves.empty())
      losses[i] =
          best - static_cast<Probability>(mix_for_rung(rungs[i], choice, moves).mean_chance());
  }
  return losses;
}

bool is_animal(std::string_view name) {
  return taste_of(name) != nullptr;
}

Taste taste_of(std::string_view name) {
  const auto* rung = std::ranges::find(rungs, name, &Rung::name);
  return rung != rungs.end() ? rung->taste : nullptr;
}

}  // namespace ludo
