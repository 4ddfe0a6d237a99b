#include "base/text/translate.hpp"
#include "empires/rules/execute.hpp"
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
        output_(output_of(world, world.turn.colour, *empire_.cities[slot])) {}

  int production() const { return output_.production; }

  std::vector<Choice> choices() const {
    std::vector<Choice> all{culture(), {"", {research()}}};
    for (const Line line : every<Line>) all.push_back(units(line));
    for (const Building building : every<Building>) {
      if (has_or_outgrew(numbers_, *empire_.cities[slot_], building)) {
        all.emplace_back();
        continue;
      }
      all.push_back(
          {"",
           {priced(
               Build{slot_, building}, name_of(building), numbers_.buildings[building].cost,
               fmt::format("{}: {}.", name_of(building), building_effect(numbers_, building)))}});
    }
    return all;
  }

private:
  Option priced(const Order& order, std::string name, int cost, const std::string& effect) const {
    const int trade = trade_to_add(numbers_, output_.production, cost);
    const std::string price =
        trade == 0
            ? tr("It costs {cost} production, which the city has.", "cost"_a = cost)
            : tr("It costs {cost} production: the city's {own}, and {trade} trade for the rest.",
                 "cost"_a = cost, "own"_a = output_.production, "trade"_a = trade);
    const std::string tag = trade == 0
                                ? std::to_string(cost)
                                : fmt::format("{} + {}", output_.production, trade_text(trade));
    const std::string rescue = tell_defence(order);
    // The mark shows in the list, so that nobody has to try each choice.
    if (!rescue.empty()) name += " (!)";
    return order_option(world_, order, std::move(name), tag, sentences({rescue, effect, price}));
  }

  /// Names a threatened city that the order would save. Empty if there is none.
  std::string tell_defence(const Order& order) const {
    if (check(world_, order)) return {};
    const Colour colour = world_.turn.colour;
    const World after = preview_of(world_, order).world;
    for (const Slot city : slots_of(empire_.cities)) {
      const auto now = worst_threat(world_, colour, city);
      if (!now || !now->battle.is_won || worst_threat(after, colour, city)->battle.is_won) continue;
      const std::string name = city_name(colour, *empire_.cities[city]);
      return std::holds_alternative<Build>(order)
                 ? tr("It would save {city}.", "city"_a = name)
                 : tr("With a fair draw, it would save {city}.", "city"_a = name);
    }
    return {};
  }

  Choice units(Line line) const {
    Choice choice;
    for (int rank = 1; rank <= (has_ranks(line) ? best_rank(numbers_, empire_) : 1); ++rank) {
      choice.options.push_back(priced(Recruit{slot_, line, rank}, name_of(line, rank),
                                      numbers_.unit(line, rank).cost,
                                      tell_unit(numbers_, empire_, line, rank)));
      choice.options.back().number = rank;
      if (choice.options.back().is_allowed()) choice.dial = rank - 1;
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
          "stored"_a = empire_.culture + made, "step"_a = numbers_.step_cost(empire_.steps),
          "rate"_a = numbers_.trade_for_one);
      choice.options.push_back(order_option(world_, MakeCulture{slot_, bought}, label,
                                            trade > 0 ? trade_text(trade) : tr("free"), detail));
      choice.options.back().number = made;
    }
    return choice;
  }

  Option research() const {
    const int points = std::max(1, output_.research);
    const int worth = points * numbers_.trade_for_one;
    return order_option(
        world_, MakeResearch{slot_}, tr("Make {amount} research", "amount"_a = points), tr("free"),
        tr("It counts as {worth} trade, this turn only. You would have {funds} for a technology.",
           "worth"_a = worth, "funds"_a = research_funds(world_) + worth));
  }

  const World& world_;
  const Numbers& numbers_;
  const Empire& empire_;
  Slot slot_;
  Output output_;
};

}  // namespace

Prompt production_prompt(const World& world, const Draft& draft) {
  const auto& cities = world.mover().cities;
  std::vector<Slot> waiting;
  for (const Slot slot : slots_of(cities)) {
    if (!cities[slot]->has_acted) waiting.push_back(slot);
  }
  std::ranges::rotate(waiting, std::ranges::find(waiting, draft.subject.value_or(waiting.front())));
  const Slot slot = waiting.front();
  const ProductionChoices catalogue(world, slot);
  Prompt prompt{.title = city_name(world.turn.colour, *cities[slot]),
                .tag = production_text(catalogue.production()),
                .city = slot};
  add_numbered(prompt, catalogue.choices());
  if (waiting.size() > 1) {
    add_keyed(prompt, key_for_next,
              draft_option({.subject = waiting[1]}, tr("Another city first"),
                           city_name(world.turn.colour, *cities[waiting[1]]) + "."));
    std::ranges::stable_partition(
        prompt.choices, [](const Choice& choice) { return choice.option().is_allowed(); });
  }
  return prompt;
}

}  // namespace ludo::empires
