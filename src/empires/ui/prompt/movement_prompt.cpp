// One unit or army at a time. The key of a move is its number of steps.
#include "base/text/translate.hpp"
#include "empires/bots/settling.hpp"
#include "empires/game/standing_orders.hpp"
#include "empires/rules/execute.hpp"
#include "empires/rules/sites.hpp"
#include "empires/rules/threats.hpp"
#include "empires/ui/prompt/parts.hpp"
#include "empires/ui/words/battle_words.hpp"
#include "empires/ui/words/effects.hpp"
#include "empires/ui/words/reasons.hpp"
#include "empires/ui/words/reports.hpp"
#include "empires/ui/words/terms.hpp"
#include "ui/words/names.hpp"

namespace ludo::empires {
namespace {

/// By how much the city could be beaten; 0 if it is safe.
int defeat_margin(const World& world, Slot city) {
  const auto threat = winning_threat(world, world.turn.colour, city);
  if (!threat) return 0;
  return threat->battle.attacker.total() - threat->battle.defender.total();
}

/// The first city that is in more danger afterwards, the capital before any other.
std::optional<Slot> exposed_city(const World& before, const World& after) {
  for (const Slot city : slots_of(before.mover().cities)) {
    if (defeat_margin(after, city) > defeat_margin(before, city)) return city;
  }
  return std::nullopt;
}

/// Empty if no city is in more danger afterwards.
std::string tell_exposure(const World& before, const World& after) {
  const auto city = after.win ? std::nullopt : exposed_city(before, after);
  if (!city) return {};
  return tr("Careful: {city} could then fall!",
            "city"_a = city_name(before, before.turn.colour, *city));
}

std::string tell_attack(const World& world, const March& march, const Forecast& forecast) {
  return sentences({tell_exposure(world, preview_of(world, march).world), tell_forecast(forecast),
                    tell_spoils(*world.numbers, forecast.battle.target)});
}

/// Whether an attack is likely to win, and to cost no soldier.
bool is_easy(const Forecast& forecast) {
  if (const auto odds = forecast.odds)
    return 4 * odds->wins >= 3 * odds->cases && 4 * odds->losses <= odds->cases;
  return forecast.battle.is_won &&
         forecast.battle.attacker.survivors() == forecast.battle.attacker.soldiers;
}

bool is_stuck(const World& world, Slot slot) {
  for (int steps = 1; steps <= movement_of(*world.numbers, world.mover(), world.turn.roll);
       ++steps) {
    if (!check(world, March{slot, steps})) return false;
  }
  return true;
}

/// No key has two digits, so 10 steps and more take the last letters.
std::string key_for_steps(int steps) {
  constexpr std::string_view keys = "123456789xyzdfg";
  return {keys.at(steps - 1)};
}

/// Units that need a decision come first, and stuck units last. Soldiers lead, to clear a scout's
/// way.
SmallList<Slot, most_units> waiting_units(const Game& game) {
  const auto& units = game.world().mover().units;
  auto waiting = slots_to_act(units);
  std::ranges::stable_sort(waiting, std::greater(), [&](Slot slot) {
    return std::tuple(!is_stuck(game.world(), slot), !standing_order_of_unit(game, slot),
                      units[slot]->is_soldier(), units[slot]->progress);
  });
  return waiting;
}

void mark_unsafe(Option& option) {
  const std::string tag = tr("unsafe");
  if (option.tag.empty()) option.tag = tag;
  if (option.tag != tag && !option.label.ends_with("(?)")) option.label += " (?)";
}

class MarchChoices {
public:
  MarchChoices(const Game& game, const Draft& draft)
      : game_(game),
        world_(game.world()),
        empire_(world_.mover()),
        colour_(world_.turn.colour),
        waiting_(waiting_units(game)),
        slot_(draft.subject.value_or(waiting_.front())),
        unit_(*empire_.units[slot_]),
        as_army_(has_companion() && draft.as_army.value_or(goes_as_army())),
        units_(marchers_of(empire_, {slot_, 0, as_army_})) {}

  Prompt prompt() const {
    const int movement = movement_of(*world_.numbers, empire_, world_.turn.roll);
    Prompt prompt{.title = stack_label(world_, colour_, units_),
                  .tag = tr("up to {steps}", "steps"_a = movement),
                  .units = units_};
    const int furthest = unit_.progress == yard ? 1 : std::min(movement, goal - unit_.progress);
    Option rest = order_option(world_, Rest{units_.front()}, trc("order to an army", "Hold"), "",
                               tr("It stays here until there is news."));
    describe_square(rest, world_, unit_.progress);
    if (as_army_) rest.sequel = Rest{units_.back()};
    add_keyed(prompt, key_for_nothing, std::move(rest));
    for (int steps = 1; steps <= furthest; ++steps)
      add_keyed(prompt, key_for_steps(steps), march_option({slot_, steps, as_army_}));
    add_others(prompt);
    prompt.highlight = suggested_choice(prompt, furthest);
    return prompt;
  }

private:
  bool has_companion() const {
    const auto is_ready = [&](Slot each) { return !empire_.units[each]->has_acted; };
    return std::ranges::count_if(stack_at(empire_, unit_.progress), is_ready) == most_on_a_square;
  }

  /// Two soldiers move as an army by default, unless one of them is a guard.
  bool goes_as_army() const {
    return std::ranges::all_of(stack_at(empire_, unit_.progress), [&](Slot each) {
      return empire_.units[each]->is_soldier() && (posture_of(game_, each) == Posture::holds) ==
                                                      (posture_of(game_, slot_) == Posture::holds);
    });
  }

  bool has_scout() const {
    return std::ranges::any_of(units_,
                               [&](Slot each) { return !empire_.units[each]->is_soldier(); });
  }

  bool settles() const { return has_scout() && !empire_.has_all_cities(); }

  std::optional<Threat> threat_at(const World& after, Progress end) const {
    return city_at(empire_, end) ? std::nullopt : winning_threat_at(after, colour_, end);
  }

  /// Adds the best city that a scout could found from there. Land that is hidden now stays secret.
  void describe_land(Option& option, Progress end) const {
    const Sites sites = sites_round(*world_.numbers, colour_, end);
    if (sites.empty() || city_at(empire_, end)) return;
    const auto site = best_site(world_, end, advice_for(world_).aim);
    if (!site) {
      option.detail = tr("No city could be founded there as things stand.") + " " +
                      why_no_city(world_, sites.front());
      return;
    }
    option.tag = site_tag(world_, *site);
    option.site = tile_of(colour_, *site);
    option.detail = tr(
        "From there a city can be founded next turn. The best would stand {place}, with {yields}.",
        "place"_a = offset_text(site->offset), "yields"_a = yields_text(world_, colour_, *site));
  }

  /// Adds what the square offers, and what threatens there in `after`.
  void describe_square(Option& option, const World& after, Progress end) const {
    if (settles()) describe_land(option, end);
    if (const auto threat = threat_at(after, end)) {
      mark_unsafe(option);
      option.detail = sentences({tr("{name} could beat it there, with a roll of {roll} or more.",
                                    "name"_a = player_name(game_.seats(), threat->from),
                                    "roll"_a = std::max(1, threat->roll)),
                                 option.detail});
    }
    if (const std::string warning = tell_exposure(world_, after); !warning.empty()) {
      mark_unsafe(option);
      option.detail = sentences({warning, option.detail});
    }
  }

  void describe_arrival(Option& option, const March& march) const {
    const Progress end = unit_.progress + march.steps;
    const auto [after, report] = preview_of(world_, march);
    option.detail = end == goal ? tr("It earns {gains}, and goes back to the yard.",
                                     "gains"_a = gains_text(report.gained))
                                : tr("From there it is {steps} to the goal, and a coin.",
                                     "steps"_a = goal - end);
    if (stack_at(after.mover(), end).size() > units_.size())
      option.detail = tr("The two make an army.") + " " + option.detail;
    describe_square(option, after, end);
  }

  std::string march_label(const March& march) const {
    const Progress end = unit_.progress + march.steps;
    if (unit_.progress == yard) return tr("Come out");
    std::string place = square_text(world_, game_.seats(), colour_, end);
    if (const auto target = target_at(world_, colour_, end)) {
      place = target_text(*target);
    } else if (const auto city = city_at(empire_, end)) {
      place = city_name(world_, colour_, *city);
    } else if (const Stack met = stack_at(empire_, end); !met.empty() && !settles()) {
      return met.size() > 1 ? tr("To the army")
                            : tr("Join {units}", "units"_a = stack_label(world_, colour_, met));
    } else if (end != goal) {
      place.clear();
    }
    return place.empty() ? tr("Go {steps}", "steps"_a = march.steps)
                         : tr("To {place}", "place"_a = place);
  }

  Option march_option(const March& march) const {
    const Progress end = unit_.progress + march.steps;
    const std::string there = square_text(world_, game_.seats(), colour_, end);
    Option option = order_option(world_, march, march_label(march), "", "");
    if (!option.is_allowed()) return option;
    const auto forecast = forecast_of(world_, march);
    if (!forecast) {
      describe_arrival(option, march);
      return option;
    }
    const auto holding = holding_at(world_, square_of(colour_, end));
    const std::string target = forecast->battle.target == Target::city
                                   ? city_name(world_, holding->colour, *holding->city)
                                   : target_text(forecast->battle.target);
    return {tr("Attack {target}", "target"_a = target), forecast_tag(*forecast),
            sentences({is_neutral(forecast->battle.target) ? "" : there + ".",
                       tell_attack(world_, march, *forecast)}),
            "", Draft{.subject = slot_, .as_army = as_army_, .attack = march}};
  }

  void add_others(Prompt& prompt) const {
    if (has_companion()) {
      add_keyed(prompt, "a",
                draft_option({.subject = slot_, .as_army = !as_army_},
                             as_army_ ? tr("Move one alone") : tr("Move both as an army"),
                             tr("An army fights as one, and enemies pass it only on a 6.")));
    }
    const auto* here = std::ranges::find(waiting_, slot_);
    const Slot next = here + 1 != waiting_.end() ? *(here + 1) : waiting_.front();
    if (next != slot_) {
      const bool is_companion = empire_.units[next]->progress == unit_.progress;
      add_keyed(prompt, key_for_next,
                draft_option({.subject = next,
                              .as_army = is_companion ? std::optional(false) : std::nullopt},
                             tr("Another unit first"), unit_label(world_, colour_, next) + "."));
    }
    if (!check(world_, Withdraw{slot_})) {
      Option home =
          order_option(world_, Withdraw{units_.front()}, tr("Go home"), "",
                       tr("Back to the yard at once, to come out at the capital next turn."));
      if (as_army_) home.sequel = Withdraw{units_.back()};
      World after = world_;
      for (const Slot each : units_) after = preview_of(after, Withdraw{each}).world;
      describe_square(home, after, yard);
      add_keyed(prompt, key_for_return, std::move(home));
    }
    Option sacrifice =
        order_option(world_, Sacrifice{slot_}, tr("Sacrifice"),
                     "+" + trade_text(world_.numbers->sacrifice_trade),
                     tr("{unit} is gone for good.", "unit"_a = unit_label(world_, colour_, slot_)));
    if (sacrifice.is_allowed())
      describe_square(sacrifice, preview_of(world_, Sacrifice{slot_}).world, yard);
    // A city's list comes just before, so sacrificing and ending the phase avoid its keys.
    add_keyed(prompt, "!", std::move(sacrifice));
    add_keyed(prompt, ".",
              order_option(world_, Pass{}, tr("Done moving"), "",
                           tr("Every unit that has not moved holds its square.")));
  }

  /// A guard stays, a soldier takes an easy prize, a scout stops at the best land, and any other
  /// unit goes as far as is safe.
  std::size_t suggested_choice(const Prompt& prompt, int furthest) const {
    if (std::ranges::all_of(waiting_, [&](Slot each) { return is_stuck(world_, each); }))
      return prompt.choices.size() - 1;
    if (unit_.is_soldier() && city_at(empire_, unit_.progress) &&
        posture_of(game_, slot_) == Posture::holds)
      return 0;
    const SiteFinder sites(world_, advice_for(world_).aim);
    const auto merit = [&](int steps, const World& after, bool is_prize) {
      const Progress end = unit_.progress + steps;
      const auto exposed = exposed_city(world_, after);
      return std::tuple(after.win.has_value(), exposed != capital_slot, !exposed, is_prize,
                        settles() ? sites.worth_from(end) : 0, !threat_at(after, end), steps);
    };
    auto best = merit(0, world_, false);
    for (int steps = 1; steps <= furthest; ++steps) {
      const March march{slot_, steps, as_army_};
      if (check(world_, march)) continue;
      const auto forecast = forecast_of(world_, march);
      const World after = preview_of(world_, march).world;
      if (!forecast || is_easy(*forecast) || after.win)
        best = std::max(best, merit(steps, after, forecast.has_value()));
    }
    return std::get<6>(best);
  }

  const Game& game_;
  const World& world_;
  const Empire& empire_;
  Colour colour_;
  SmallList<Slot, most_units> waiting_;
  Slot slot_;
  const Unit& unit_;
  bool as_army_;
  Stack units_;
};

Prompt attack_prompt(const Game& game, const Draft& draft) {
  const World& world = game.world();
  const Forecast forecast = *forecast_of(world, *draft.attack);
  const Draft back{.subject = draft.subject, .as_army = draft.as_army};
  const std::string detail = tell_attack(world, *draft.attack, forecast);
  Prompt prompt{.title = tr("Attack {target}?", "target"_a = target_text(forecast.battle.target)),
                .units = marchers_of(world.mover(), *draft.attack),
                .back = back,
                .attack = draft.attack};
  add_keyed(prompt, key_for_nothing, draft_option(back, tr("Back"), detail));
  add_keyed(prompt, "1",
            order_option(world, *draft.attack, trc("order to an army", "Attack"),
                         forecast_tag(forecast), detail));
  prompt.highlight = forecast.odds || forecast.battle.is_won ? 1 : 0;
  return prompt;
}

}  // namespace

Prompt movement_prompt(const Game& game, const Draft& draft) {
  return draft.attack ? attack_prompt(game, draft) : MarchChoices(game, draft).prompt();
}

}  // namespace ludo::empires
