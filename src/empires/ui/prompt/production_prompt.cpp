#include "base/text/translate.hpp"
#include "empires/game/standing_orders.hpp"
#include "empires/rules/execute.hpp"
#include "empires/rules/threats.hpp"
#include "empires/ui/prompt/parts.hpp"
#include "empires/ui/words/effects.hpp"
#include "empires/ui/words/terms.hpp"

namespace ludo::empires {
namespace {

class ProductionChoices {
public:
  ProductionChoices(const World& world, Slot slot)
      : world_(world),
        numbers_(*world.numbers),
        empire_(world.mover()),
        slot_(slot),
        output_(output_of(world, world.turn.colour, *empire_.cities[slot])) {
    for (const Slot city : slots_of(empire_.cities)) {
      if (winning_threat(world, world.turn.colour, city)) endangered_.push_back(city);
    }
  }

  int production() const { return output_.production; }

  /// A building is surer than a soldier, whose strength is drawn.
  std::optional<Order> cheapest_rescue() const {
    std::vector<Order> orders = legal_orders(world_);
    std::erase_if(orders, [&](const Order& order) {
      return city_of(order) != slot_ || tell_defence(order).empty();
    });
    if (orders.empty()) return std::nullopt;
    return std::ranges::min(orders, {}, [&](const Order& order) {
      const auto* recruit = std::get_if<Recruit>(&order);
      return std::pair(trade_spent(world_, order),
                       recruit != nullptr ? 1 + ranks - recruit->rank : 0);
    });
  }

  /// The orders that not every edition has. Their keys leave the numbered keys as they are.
  std::vector<Choice> keyed_choices() const {
    std::vector<Choice> all;
    if (numbers_.growth_cost) all.push_back({"*", {growth()}});
    if (numbers_.production_for_trade) all.push_back({std::string(key_for_nothing), {wares()}});
    if (numbers_.coin_cost) {
      all.push_back(
          {"$",
           {priced(
               MintCoin{slot_}, tr("Mint a coin"),
               tr("You would have {coins} of {goal} coins. The price rises with each coin of yours, and with each {count} of your richest rival.",
                  "coins"_a = empire_.coins + 1, "goal"_a = numbers_.coins_to_win,
                  "count"_a = numbers_.inflation))}});
    }
    return all;
  }

  std::vector<Choice> choices() const {
    std::vector<Choice> all{culture(), {"", {research()}}};
    for (const Line line : every<Line>) all.push_back(units(line));
    for (const Building building : every<Building>) {
      if (has_or_outgrew(numbers_, *empire_.cities[slot_], building)) {
        all.emplace_back();
        continue;
      }
      all.push_back({"",
                     {priced(Build{slot_, building}, name_of(building),
                             fmt::format("{}: {}.", name_of(building),
                                         building_effect(numbers_, building)))}});
    }
    return all;
  }

private:
  std::string price_tag(const Order& order) const {
    const int trade = trade_spent(world_, order);
    if (trade > 0) return trade_text(trade);
    return check(world_, order) ? "" : trc("at no cost", "free");
  }

  Option priced(const Order& order, std::string name, const std::string& effect) const {
    const auto [cost, production] = bill_for(world_, order);
    const int trade = trade_spent(world_, order);
    const std::string price =
        trade == 0
            ? ""
            : tr("It costs {cost} production: the city's {own}, and {trade} trade for the rest.",
                 "cost"_a = cost, "own"_a = production, "trade"_a = trade);
    const std::string rescue = tell_defence(order);
    // The mark shows in the list, so that nobody has to try each choice.
    if (!rescue.empty()) name += " (!)";
    return order_option(world_, order, std::move(name), price_tag(order),
                        sentences({rescue, effect, tell_research_lost(trade), price}));
  }

  /// Empty unless paying that much puts a technology out of this turn's reach.
  std::string tell_research_lost(int trade) const {
    const int funds = research_funds(world_);
    std::optional<int> lost;
    bool keeps_one = false;
    for (const TechTrack track : every<TechTrack>) {
      const int known = empire_.known[track];
      const int price = numbers_.level_costs[known];
      if (known == levels && tracks_completed(empire_) < numbers_.tracks_for_space) continue;
      keeps_one = keeps_one || price <= funds - trade;
      if (price <= funds && price > funds - trade) lost = std::min(price, lost.value_or(price));
    }
    if (!lost || trade > empire_.trade) return {};
    if (!keeps_one) return tr("Too little trade would be left for any technology this turn.");
    return tr("Too little trade would be left for a technology at {price}.", "price"_a = *lost);
  }

  Option growth() const {
    const int citizens = empire_.cities[slot_]->citizens + 1;
    Gains gains = numbers_.citizen;
    if (citizens % 2 == 0) gains += numbers_.second_citizen;
    return priced(
        Grow{slot_}, tr("Grow to {count}", "count"_a = citizens),
        tr("One more citizen, of up to {room}: {gains}, and +{militia} in defence.",
           "room"_a = output_.room, "gains"_a = gains_text(gains), "militia"_a = numbers_.militia));
  }

  Option wares() const {
    return order_option(
        world_, MakeWares{slot_}, tr("Make wares"), "+" + trade_text(output_.wares),
        tr("Each {rate} production bring 1 trade. You would have {stored}.",
           "rate"_a = *numbers_.production_for_trade,
           "stored"_a = std::min(numbers_.most_trade, empire_.trade + output_.wares)));
  }

  /// Names a threatened city that the order would save. Empty if there is none.
  std::string tell_defence(const Order& order) const {
    if (check(world_, order) || endangered_.empty()) return {};
    const Colour colour = world_.turn.colour;
    const World after = preview_of(world_, order).world;
    for (const Slot city : endangered_) {
      if (winning_threat(after, colour, city)) continue;
      const std::string name = city_name(world_, colour, city);
      return !std::holds_alternative<Recruit>(order)
                 ? tr("It would save {city}.", "city"_a = name)
                 : tr("With a fair draw, it would save {city}.", "city"_a = name);
    }
    return {};
  }

  Choice units(Line line) const {
    Choice choice;
    for (int rank = 1; rank <= (has_ranks(line) ? best_rank(numbers_, empire_) : 1); ++rank) {
      choice.options.push_back(priced(Recruit{slot_, line, rank}, name_of(line, rank),
                                      tell_unit(numbers_, empire_, line, rank)));
      choice.options.back().number = rank;
      if (choice.options.back().is_allowed() || !choice.option().is_allowed())
        choice.dial = rank - 1;
    }
    return choice;
  }

  Choice culture() const {
    Choice choice;
    for (int bought = 0; !check(world_, MakeCulture{slot_, bought}); ++bought) {
      const int made = output_.culture + bought;
      const int trade = bought * numbers_.trade_for_one;
      const std::string label = tr("Make {amount} culture", "amount"_a = made);
      const std::string detail = tr(
          "You would have {stored}, and the next step takes {step}. Each {rate} trade buy one more.",
          "stored"_a = empire_.culture + made, "step"_a = world_.step_prices().after(empire_.steps),
          "rate"_a = numbers_.trade_for_one);
      choice.options.push_back(order_option(world_, MakeCulture{slot_, bought}, label,
                                            price_tag(MakeCulture{slot_, bought}),
                                            sentences({detail, tell_research_lost(trade)})));
      choice.options.back().number = made;
    }
    return choice;
  }

  Option research() const {
    const int points = std::max(1, output_.research);
    const int worth = points * numbers_.trade_for_one;
    return order_option(
        world_, MakeResearch{slot_}, tr("Make {amount} research", "amount"_a = points),
        price_tag(MakeResearch{slot_}),
        tr("It counts as {worth} trade, this turn only. You would have {funds} for a technology.",
           "worth"_a = worth, "funds"_a = research_funds(world_) + worth));
  }

  const World& world_;
  const Numbers& numbers_;
  const Empire& empire_;
  Slot slot_;
  Output output_;
  SmallList<Slot, most_cities> endangered_;
};

}  // namespace

Prompt production_prompt(const Game& game, const Draft& draft) {
  const World& world = game.world();
  const Colour colour = world.turn.colour;
  auto waiting = slots_to_act(world.mover().cities);
  std::ranges::stable_partition(waiting,
                                [&](Slot each) { return !standing_order_of_city(game, each); });
  std::ranges::rotate(waiting, std::ranges::find(waiting, draft.subject.value_or(waiting.front())));
  const Slot slot = waiting.front();
  const ProductionChoices catalogue(world, slot);
  Prompt prompt{.title = city_name(world, colour, slot),
                .tag = production_text(catalogue.production()),
                .city = slot};
  add_numbered(prompt, catalogue.choices());
  const std::vector<Choice> keyed = catalogue.keyed_choices();
  prompt.choices.insert(prompt.choices.begin() + 1, keyed.begin(), keyed.end());
  if (waiting.size() > 1) {
    add_keyed(prompt, key_for_next,
              draft_option({.subject = waiting[1]}, tr("Another city first"),
                           city_name(world, colour, waiting[1]) + "."));
  }
  if (game.phases_passed() > 0) {
    add_keyed(
        prompt, key_for_return,
        {tr("Government and trade"), "",
         tr("Back to the start of the turn, to change government, offer an exchange or stir unrest."),
         "", ReopenTurn{}});
  }
  std::ranges::stable_partition(prompt.choices,
                                [](const Choice& choice) { return choice.option().is_allowed(); });
  const Order advised = plan_city(world, advice_for(world), slot);
  highlight_order(prompt, standing_order_of_city(game, slot).value_or(advised));
  if (const auto rescue = catalogue.cheapest_rescue()) highlight_order(prompt, *rescue);
  return prompt;
}

}  // namespace ludo::empires
