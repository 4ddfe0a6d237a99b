// An exchange takes two steps: with whom and how much culture, and then the price.
#include "base/text/translate.hpp"
#include "empires/ui/prompt/parts.hpp"
#include "empires/ui/words/effects.hpp"
#include "empires/ui/words/reasons.hpp"
#include "empires/ui/words/terms.hpp"
#include "ui/words/names.hpp"

namespace ludo::empires {
namespace {

enum class Deal : std::int8_t { sell = -1, buy = 1 };

Choice deal_choice(const World& world, const Seats& seats, Colour other, Deal deal) {
  const std::string name = player_name(seats, other);
  const Empire& partner = world.empires[other];
  const int stock = deal == Deal::buy ? partner.culture : world.mover().culture;
  const std::string advice = deal == Deal::buy
                                 ? tr("A bot wants at least 3 trade for each culture.")
                                 : tr("A bot pays 1 trade for each culture, and sometimes 2.");
  const std::string detail =
      sentences({tr("{name} has {trade} trade and {culture} culture. You name the price next.",
                    "name"_a = name, "trade"_a = partner.trade, "culture"_a = partner.culture),
                 seats[other].is_human() ? "" : advice});
  Choice choice;
  for (int amount = 1; amount <= std::clamp(stock, 1, world.numbers->most_trade); ++amount) {
    const Exchange cheapest{other, amount * static_cast<int>(deal), 1};
    choice.options.push_back({deal == Deal::buy ? tr("Buy from {name}", "name"_a = name)
                                                : tr("Sell to {name}", "name"_a = name),
                              culture_text(amount), detail, why_not(world, cheapest),
                              Draft{.offer = cheapest}, amount});
  }
  return choice;
}

Option unrest_option(const World& world, const Seats& seats, Slot city) {
  const Colour leader = *leader_of(world);
  const City& target = *world.empires[leader].cities[city];
  const std::string name = city_name(world, leader, city);
  Option option = order_option(
      world, StirUnrest{city}, tr("Unrest in {city}", "city"_a = name),
      trade_text(price_of_unrest(world, city)),
      tr("{name} leads. In their next turn {city} would take no order, and its {trade} trade would be lost. Each unrest makes your next one dearer.",
         "name"_a = player_name(seats, leader), "city"_a = name,
         "trade"_a = output_of(world, leader, target).trade));
  option.site = tile_of(leader, target);
  return option;
}

std::string tell_exchange(const Exchange& offer, bool gets_culture) {
  const int culture = std::abs(offer.culture);
  return gets_culture ? tr("You give {trade} trade, and get {culture} culture.",
                           "trade"_a = offer.trade, "culture"_a = culture)
                      : tr("You give {culture} culture, and get {trade} trade.",
                           "culture"_a = culture, "trade"_a = offer.trade);
}

Prompt price_prompt(const World& world, const Seats& seats, Exchange offer) {
  Prompt prompt{.title = tr("Your offer to {name}", "name"_a = player_name(seats, offer.with)),
                .back = Draft{}};
  const int usual =
      offer.culture > 0 ? offer.culture * world.numbers->trade_for_one : -offer.culture;
  Choice prices;
  for (offer.trade = 1; !check(world, offer); ++offer.trade) {
    if (offer.trade <= usual) prices.dial = prices.options.size();
    prices.options.push_back(order_option(
        world, offer, tr("The price"), trade_text(offer.trade),
        tell_exchange(offer, offer.culture > 0) + " " + tr("You have one offer a turn.")));
    prices.options.back().number = offer.trade;
  }
  add_keyed(prompt, key_for_nothing, draft_option({}, tr("Back"), ""));
  add_numbered(prompt, {prices});
  prompt.highlight = 1;
  return prompt;
}

Prompt answer_prompt(const World& world, const Seats& seats) {
  const Exchange& offer = *world.turn.offer;
  const std::string name = player_name(seats, world.turn.colour);
  const std::string exchange_text = tell_exchange(offer, offer.culture < 0);
  Prompt prompt{tr("An offer from {name}", "name"_a = name)};
  add_keyed(prompt, key_for_nothing,
            order_option(world, Respond{false}, tr("Refuse"), "",
                         tr("The offer: {terms}", "terms"_a = exchange_text)));
  add_numbered(prompt, {{"",
                         {order_option(world, Respond{true}, tr("Accept"),
                                       "+" + (offer.culture < 0 ? culture_text(-offer.culture)
                                                                : trade_text(offer.trade)),
                                       exchange_text)}}});
  return prompt;
}

}  // namespace

Prompt trade_prompt(const World& world, const Seats& seats, const Draft& draft) {
  if (world.turn.offer) return answer_prompt(world, seats);
  if (draft.offer) return price_prompt(world, seats, *draft.offer);
  Prompt prompt{name_of(Phase::trade),
                tr("{amount} came in", "amount"_a = income_of(world, world.turn.colour))};
  add_keyed(prompt, key_for_nothing,
            order_option(world, Pass{}, tr("On to production"), "", tr("You offer no exchange.")));
  const auto leader = leader_of(world);
  for (Slot city = 1; leader && leader != world.turn.colour && city < most_cities; ++city) {
    if (world.empires[*leader].cities[city])
      add_keyed(prompt, city == 1 ? "x" : "y", unrest_option(world, seats, city));
  }
  std::vector<Choice> choices;
  for (const Deal deal : {Deal::buy, Deal::sell}) {
    for (const Colour other : turn_order(world.seated)) {
      if (other != world.turn.colour) choices.push_back(deal_choice(world, seats, other, deal));
    }
  }
  add_numbered(prompt, std::move(choices));
  highlight_order(prompt, plan_trade(world, advice_for(world)));
  return prompt;
}

}  // namespace ludo::empires
