#include "empires/ui/words/story.hpp"

#include <span>

#include "base/text/translate.hpp"
#include "empires/ui/words/battle_words.hpp"
#include "empires/ui/words/effects.hpp"
#include "empires/ui/words/terms.hpp"
#include "ui/words/names.hpp"

namespace ludo::empires {
namespace {

class LogWriter {
public:
  LogWriter(const Game& game, std::size_t index, Detail detail_level)
      : history_(game.history()),
        entry_(history_[index]),
        before_(entry_.before),
        after_(game.after(index)),
        seats_(game.seats()),
        colour_(before_.turn.colour),
        is_full_(detail_level == Detail::full) {}

  std::string operator()(Pass /*pass*/) const { return {}; }
  std::string operator()(Rest /*rest*/) const { return {}; }

  std::string operator()(FoundCity found) const {
    return tr("Founds {city}.",
              "city"_a = new_city_name(before_, before_.mover().units[found.unit]->progress));
  }

  std::string operator()(Govern govern) const {
    return tr("Turns to {government}.", "government"_a = name_of(govern.government));
  }

  std::string operator()(const Exchange& offer) const {
    const std::string name = player_name(seats_, offer.with);
    return offer.culture > 0
               ? tr("Offers {name} {trade} trade for {culture} culture.", "name"_a = name,
                    "trade"_a = offer.trade, "culture"_a = offer.culture)
               : tr("Offers {name} {culture} culture for {trade} trade.", "name"_a = name,
                    "culture"_a = -offer.culture, "trade"_a = offer.trade);
  }

  std::string operator()(Respond respond) const {
    const std::string name = player_name(seats_, entry_.colour);
    return respond.accepts ? tr("{name} accepts.", "name"_a = name)
                           : tr("{name} refuses.", "name"_a = name);
  }

  std::string operator()(Recruit recruit) const {
    const Fighter unit{.line = recruit.line,
                       .rank = recruit.rank,
                       .strength = entry_.draw.strength +
                                   boost_of(*before_.numbers, before_.mover(), recruit.line)};
    return tr("Recruits {unit}.", "unit"_a = fighter_label(unit));
  }

  std::string operator()(Build build) const {
    const auto& cities = before_.mover().cities;
    const std::string building = name_of(build.building);
    return sentences({slots_of(cities).size() == 1
                          ? tr("Builds {building}.", "building"_a = building)
                          : tr("Builds {building} ({city}).", "building"_a = building,
                               "city"_a = city_name(before_, colour_, build.city)),
                      gains()});
  }

  /// In the brief log, a turn's last MakeCulture reports the culture of all its cities.
  std::string operator()(MakeCulture /*make*/) const {
    int made = 0;
    for (const Entry& other : history_) {
      const bool counts = is_full_ ? &other == &entry_
                                   : other.before.round == before_.round && other.colour == colour_;
      if (!counts || !std::holds_alternative<MakeCulture>(other.order)) continue;
      if (&other > &entry_) return {};
      made += other.report.gained.culture_once;
    }
    return tr("Makes {amount} culture.", "amount"_a = made);
  }

  std::string operator()(MakeResearch make) const {
    const Output output = output_of(before_, colour_, *before_.mover().cities[make.city]);
    return tr("Makes {amount} research.", "amount"_a = output.research);
  }

  std::string operator()(DieRoll die) const {
    return is_full_ || seats_[colour_].is_human() ? tr("Rolls {roll}.", "roll"_a = die.roll) : "";
  }

  std::string operator()(March march) const {
    if (const auto& battle = entry_.report.battle)
      return sentences({tell_outcome(seats_, *battle), tell_fall(march, *battle), gains()});
    const std::string units = stack_label(before_, colour_, marchers_of(before_.mover(), march));
    const Progress start = before_.mover().units[march.unit]->progress;
    if (start + march.steps == goal)
      return sentences({tr("Reaches the goal with {units}.", "units"_a = units), gains()});
    if (!is_full_) return {};
    if (start == yard) return tr("Brings out {units}.", "units"_a = units);
    return tr("Moves {units} by {steps}.", "units"_a = units, "steps"_a = march.steps);
  }

  std::string operator()(Sacrifice sacrifice) const {
    return tr("Sacrifices {unit}.", "unit"_a = unit_label(before_, colour_, sacrifice.unit));
  }

  std::string operator()(Learn learn) const {
    const int level = learn.track ? after_.empires[colour_].known[*learn.track] : 0;
    return sentences(
        {tr("Learns {technology}.", "technology"_a = technology_name(learn.track, level)),
         gains()});
  }

  std::string operator()(TakeBonus /*take*/) const {
    const Gains& bonus =
        bonus_taken(*before_.numbers, after_.empires[colour_], before_.mover().bonuses);
    return tr("Takes a bonus: {gains}.", "gains"_a = gains_text(bonus, Reach::each_city));
  }

  std::string operator()(StirUnrest stir) const {
    const Colour leader = *leader_of(before_);
    return tr("Stirs unrest in {name}'s city of {city}!", "name"_a = player_name(seats_, leader),
              "city"_a = city_name(before_, leader, stir.city));
  }

  std::string operator()(Grow grow) const {
    return tr("{city} grows to {count}.", "city"_a = city_name(before_, colour_, grow.city),
              "count"_a = before_.mover().cities[grow.city]->citizens + 1);
  }

  std::string operator()(MakeWares /*make*/) const {
    return tr("Makes wares for {amount} trade.", "amount"_a = entry_.report.gained.trade_once);
  }

  std::string operator()(MintCoin /*mint*/) const { return tr("Mints a coin."); }

  std::string operator()(Withdraw withdraw) const {
    return tr("Calls {unit} home.", "unit"_a = unit_label(before_, colour_, withdraw.unit));
  }

  /// What happens by itself at the start of a turn.
  std::string tell_upkeep() const {
    const Report& report = entry_.report;
    std::vector<std::string> parts;
    if (report.steps > 0)
      parts.push_back(tr("Reaches culture step {step}.", "step"_a = after_.mover().steps));
    if (report.generals > 0) parts.push_back(tr("A great general appears."));
    if (report.income && is_full_)
      parts.push_back(tr("Collects {amount} trade.", "amount"_a = *report.income));
    if (report.trade_wasted > 0 && (is_full_ || seats_[after_.turn.colour].is_human()))
      parts.push_back(tr("Has no room for {amount} trade.", "amount"_a = report.trade_wasted));
    return sentences(parts);
  }

private:
  std::string tell_fall(March march, const Battle& battle) const {
    if (battle.target != Target::city || !battle.is_won) return {};
    const Holding beaten = *holding_at(before_, square_of(colour_, end_of(before_, march)));
    const std::string city = city_name(before_, beaten.colour, *beaten.city);
    return before_.numbers->razes_cities ? tr("Razes {city}!", "city"_a = city)
                                         : tr("Sacks {city}!", "city"_a = city);
  }

  std::string gains() const {
    const std::string text = gains_text(entry_.report.gained);
    return text.empty() ? "" : tr("Gains {gains}.", "gains"_a = text);
  }

  const std::vector<Entry>& history_;
  const Entry& entry_;
  const World& before_;
  const World& after_;
  const Seats& seats_;
  Colour colour_;
  bool is_full_;
};

}  // namespace

std::vector<LogEntry> log_entries_of(const Game& game, std::size_t entry, Detail detail_level) {
  const LogWriter writer(game, entry, detail_level);
  const World& before = game.history()[entry].before;
  const World& after = game.after(entry);
  std::vector<LogEntry> log_entries{
      {before.round, before.turn.colour, std::visit(writer, game.history()[entry].order)},
      {after.round, after.turn.colour, writer.tell_upkeep()}};
  std::erase_if(log_entries, [](const LogEntry& log_entry) { return log_entry.text.empty(); });
  return log_entries;
}

std::vector<LogEntry> last_turns(const Game& game, std::size_t most, Detail detail_level) {
  std::vector<LogEntry> turns;
  for (std::size_t entry = game.history().size(); entry > 0 && turns.size() <= most; --entry) {
    std::vector<LogEntry> log_entries = log_entries_of(game, entry - 1, detail_level);
    std::ranges::reverse(log_entries);
    for (const LogEntry& log_entry : log_entries) {
      if (turns.empty() || turns.back().round != log_entry.round ||
          turns.back().colour != log_entry.colour) {
        turns.push_back(log_entry);
      } else {
        turns.back().text.insert(0, log_entry.text + " ");
      }
    }
  }
  turns.resize(std::min(turns.size(), most));
  std::ranges::reverse(turns);
  return turns;
}

std::string tell_end(const World& world, const Seats& seats) {
  if (!world.win) return tr("The game is a draw after {count} rounds.", "count"_a = world.round);
  const std::string name = player_name(seats, world.win->colour);
  switch (world.win->victory) {
    case Victory::culture: return tr("{name} wins by culture!", "name"_a = name);
    case Victory::technology: return tr("{name} reaches space, and wins!", "name"_a = name);
    case Victory::economy: return tr("{name} wins by wealth!", "name"_a = name);
    case Victory::military: break;
  }
  return tr("{name} conquers a capital, and wins!", "name"_a = name);
}

std::string tell_undo_extent(const Game& game) {
  const auto undone = game.next_undo();
  if (!undone) return {};
  const auto entries = std::span(game.history()).last(undone->events);
  ColourSet others;
  for (const Entry& entry : entries) others.insert(entry.colour);
  others.erase(entries.front().colour);
  if (others.empty()) return {};
  return tr("That takes back what {names} did since, too.",
            "names"_a = player_names(game.seats(), others));
}

std::string tell_taken_back(const Game& game) {
  const World& world = game.world();
  return tr("Taken back: {name} chooses again, in round {round}.",
            "name"_a = player_name(game.seats(), world.actor()), "round"_a = world.round);
}

std::string tell_so_far(const World& world, const Seats& seats) {
  return tr("{names}, in round {number}.", "names"_a = player_names(seats, world.seated),
            "number"_a = world.round);
}

std::string seat_text(const Seats& seats, Colour colour) {
  const std::string name = player_name(seats, colour);
  return seats[colour].is_human() ? name : with_commas({name, bot_label(seats[colour])});
}

std::string bot_blurb(BotLevel level) {
  switch (level) {
    case BotLevel::random: return tr("random, for small children");
    case BotLevel::medium: return tr("follows a favourite plan");
    case BotLevel::hard: return tr("weighs every order, and hinders you");
    case BotLevel::poet:
    case BotLevel::scholar:
    case BotLevel::merchant: return tr("only ever races for one victory");
    case BotLevel::raider: break;
  }
  return tr("only ever attacks");
}

std::string round_text(int round) {
  return tr("round {number}", "number"_a = round);
}

}  // namespace ludo::empires
