#include "empires/trainer/self_play.hpp"

#include <cmath>
#include <random>
#include <utility>

#include "empires/bots/bot.hpp"
#include "empires/bots/chance.hpp"
#include "empires/bots/net/inputs.hpp"
#include "empires/bots/strategist.hpp"
#include "empires/rules/execute.hpp"

namespace ludo::empires {
namespace {

constexpr int last_round = 45;
constexpr int longest_opening = 16;
constexpr int slips_in_100 = 2;
constexpr int kept_in_100 = 40;

class TrainingGame {
public:
  TrainingGame(const Net& net, const Teaching& teaching, Seed seed)
      : net_(net), teaching_(teaching), chance_(seed), random_(seed), world_(first_world()) {
    // Scripts open some games, so that the net keeps meeting every plan, also one it thinks poor.
    opening_ = happens(35) ? below(longest_opening) : 0;
    constexpr std::array scripts{BotLevel::poet, BotLevel::scholar, BotLevel::merchant,
                                 BotLevel::raider, BotLevel::medium};
    for (const Colour colour : turn_order(world_.seated)) {
      scripts_[colour] = {scripts[below(scripts.size())], random_()};
      if (happens(teaching.scripted_in_100)) scripted_.insert(colour);
      if (happens(60)) opened_.insert(colour);
    }
  }

  PlayedGame play() {
    while (!world_.is_over && world_.round <= last_round) {
      const Order order = world_.awaits_roll() ? chance_.cast(world_) : choose();
      const Draw draw = chance_.draw(world_, order);
      if (!world_.awaits_roll() && world_.round > opening_) note(order, draw);
      play_order(world_, order, draw);
    }
    return {samples(), world_.seated.size(), world_.round, world_.win,
            opening_ == 0 && scripted_.empty() && world_.numbers == &usual_numbers};
  }

private:
  struct Moment {
    Sample sample;
    bool is_slip;
  };

  int below(std::size_t count) { return static_cast<int>(random_() % count); }
  bool happens(int in_100) { return below(100) < in_100; }

  /// With other prices another plan pays best, so the net learns to play every plan well.
  const Numbers& numbers_for_game() {
    // A save of the first edition may have a hard bot in it.
    if (happens(4)) return first_edition;
    if (!happens(teaching_.varied_in_100)) return usual_numbers;
    varied_.step_cost.first += below(7) - 3;
    varied_.coin_cost->first += below(7) - 3;
    for (int& watch : varied_.capital_watch) watch = std::max(0, watch + below(7) - 3);
    return varied_;
  }

  World first_world() {
    const Numbers& numbers = numbers_for_game();
    const int players = 2 + below(3);
    ColourSet seated{Colour::red, Colour::yellow};
    if (players > 2) seated.insert(Colour::green);
    if (players > 3) seated.insert(Colour::blue);
    return new_world(numbers, chance_.map(numbers), seated,
                     chance_.civilisations(numbers, seated, {}));
  }

  Order choose() {
    const Colour colour = world_.turn.colour;
    is_slip_ = false;
    if (scripted_.contains(colour) || (world_.round <= opening_ && opened_.contains(colour)))
      return choose_order(world_, scripts_[colour]);
    std::vector<RatedOrder> rated = rated_orders(world_, net_);
    is_slip_ = rated.size() > 1 && happens(slips_in_100);
    if (is_slip_) return rated[below(rated.size())].order;
    // Near ties go either way.
    for (RatedOrder& each : rated) each.odds += below(1U << (unit_bits - 5));
    return std::ranges::max(rated, {}, &RatedOrder::odds).order;
  }

  void note(const Order& order, Draw draw) {
    World after = world_;
    Report report;
    carry_out(after, order, draw, report);
    const PerColour<Inputs> inputs = inputs_of(after);
    PerColour<float> scores;
    for (const Colour colour : turn_order(after.seated))
      scores[colour] = static_cast<float>(score_of(net_, inputs[colour])) / (1 << unit_bits);
    moments_.push_back({{inputs, chances_from(scores, after.seated), after.seated}, is_slip_});
  }

  std::vector<Sample> samples() {
    PerColour<float> outcome = chances_from({}, world_.seated);
    if (world_.win) {
      outcome = {};
      outcome[world_.win->colour] = 1;
    }
    std::vector<Sample> kept;
    bool follows_slip = false;
    std::ranges::reverse(moments_);
    for (Moment& moment : moments_) {
      const PerColour<float> guess = std::exchange(moment.sample.chances, outcome);
      // What came of a slip says nothing of the moment before it.
      if (follows_slip) outcome = guess;
      if (!follows_slip && happens(kept_in_100)) kept.push_back(moment.sample);
      follows_slip = moment.is_slip;
      for (const Colour colour : all_colours)
        outcome[colour] = std::lerp(guess[colour], outcome[colour], teaching_.lambda);
    }
    return kept;
  }

  const Net& net_;
  Teaching teaching_;
  Chance chance_;
  std::mt19937_64 random_;
  Numbers varied_ = usual_numbers;
  World world_;
  int opening_ = 0;  ///< the rounds in which scripts play for `opened_`
  PerColour<BotConfig> scripts_;
  ColourSet scripted_;
  ColourSet opened_;
  bool is_slip_ = false;  ///< the last order was picked at random
  std::vector<Moment> moments_;
};

}  // namespace

PlayedGame play_for_training(const Net& net, const Teaching& teaching, Seed seed) {
  return TrainingGame(net, teaching, seed).play();
}

PerColour<float> chances_from(const PerColour<float>& scores, ColourSet seated) {
  const Colours colours = turn_order(seated);
  const float best =
      scores[std::ranges::max(colours, {}, [&](Colour each) { return scores[each]; })];
  PerColour<float> chances;
  float sum = 0;
  for (const Colour colour : colours) sum += chances[colour] = std::exp2(scores[colour] - best);
  for (float& chance : chances.values) chance /= sum;
  return chances;
}

}  // namespace ludo::empires
