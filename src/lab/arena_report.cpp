#include "lab/arena_report.hpp"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"

namespace ludo {

Share share_of(std::uint64_t wins, std::uint64_t games) {
  if (games == 0) return {};
  constexpr double z = 1.959964;
  const auto count = static_cast<double>(games);
  const double share = static_cast<double>(wins) / count;
  const double pull = z * z / count;
  const double middle = (share + (pull / 2)) / (1 + pull);
  const double reach = z * std::sqrt(((share * (1 - share)) + (pull / 4)) / count) / (1 + pull);
  // Rounding must not push the share out of its own interval.
  return {share, std::clamp(middle - reach, 0.0, share), std::clamp(middle + reach, share, 1.0)};
}

std::string standings_text(const ArenaPlan& plan, const Standings& standings) {
  int width = columns_of(tr("bot"));
  for (const Entrant& entrant : standings.entrants)
    width = std::max(width, columns_of(entrant.name));
  const auto row = [&](const std::string& name, const auto& wins, const std::string& share,
                       const std::string& interval, const auto& faults) {
    return fmt::format("{} {:>9} {:>7} {:>16} {:>7}\n", padded(name, width), wins, share, interval,
                       faults);
  };
  std::string text = row(tr("bot"), trc("games won", "wins"), trc("percentage of games", "share"),
                         tr("95% interval"), tr("faults"));
  for (const auto& [name, wins, faults] : standings.entrants) {
    const Share share = share_of(wins, standings.games);
    text += row(name, wins, tr("{number}%", "number"_a = decimal_text(100 * share.value, 1)),
                tr("{low} to {high}%", "low"_a = decimal_text(100 * share.low, 1),
                   "high"_a = decimal_text(100 * share.high, 1)),
                faults);
  }
  text += "\n" +
          tr("Games: {games}. Draws: {draws}. Rolls: {rolls}, in {seconds} s. Seed: {seed}.",
             "games"_a = standings.games, "draws"_a = standings.draws, "rolls"_a = standings.rolls,
             "seconds"_a = decimal_text(standings.seconds, 1), "seed"_a = plan.setup.seed) +
          "\n";
  if (standings.first_fault)
    text += tr("A game with a fault is no win for that bot. --bot-log FILE records every fault.") +
            "\n";
  if (plan.setup.variant.rules.teams) text += tr("Partners both count a win.") + "\n";
  return text;
}

Json standings_object(const ArenaPlan& plan, const Standings& standings) {
  Json seats = Json::array();
  for (const auto& [name, wins, faults] : standings.entrants) {
    const Share share = share_of(wins, standings.games);
    seats.push_back({{"name", name},
                     {"wins", wins},
                     {"share", share.value},
                     {"low", share.low},
                     {"high", share.high},
                     {"faults", faults}});
  }
  return Json{{"games", standings.games},
              {"draws", standings.draws},
              {"rolls", standings.rolls},
              {"seconds", standings.seconds},
              {"seed", std::to_string(plan.setup.seed)},
              {"seats", seats}};
}

std::string standings_json(const ArenaPlan& plan, const Standings& standings) {
  return json_text(standings_object(plan, standings)) + "\n";
}

std::string tell_fault(const Fault& fault) {
  return tr("the first fault, by {bot} in game {game}: {cause}", "bot"_a = fault.bot,
            "game"_a = fault.game, "cause"_a = fault.cause);
}

}  // namespace ludo
