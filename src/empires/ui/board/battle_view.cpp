#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "empires/ui/board/panes.hpp"
#include "empires/ui/board/signs.hpp"
#include "empires/ui/words/terms.hpp"
#include "ui/kit/frame.hpp"
#include "ui/kit/paint.hpp"
#include "ui/words/names.hpp"

namespace ludo::empires {
namespace {

// The rows of a side: its name, two fighters, five bonuses, and the total.
constexpr int fighter_rows = 3;
constexpr int first_bonus_row = 1 + (most_on_a_square * fighter_rows);
constexpr int total_row = first_bonus_row + 5;
constexpr Size battle_size{60, 15};

Style style_of(const Theme& theme, const Side& side) {
  return side.colour ? theme.players[*side.colour].pawn : theme.selected;
}

void draw_fighter(const Canvas& canvas, Rect area, const Fighter& fighter, bool is_fought) {
  const Theme& theme = canvas.theme;
  std::vector<std::string> traits;
  for (const Keyword keyword : {Keyword::infantry, Keyword::mounted, Keyword::artillery}) {
    if (has_keyword(fighter.line, keyword)) traits.push_back(name_of(keyword));
  }
  if (fighter.toughness > 1) traits.push_back(tr("tough {amount}", "amount"_a = fighter.toughness));
  put_figure(canvas.grid, area, fighter_label(fighter),
             is_fought ? std::to_string(fighter.left()) : "", theme.strong);
  canvas.grid.put(area.at(1, 1), cut_to(with_commas(traits), area.size.width - 1), theme.faint);
  if (!is_fought) return;
  const std::string casualty =
      fighter.strikes_first ? with_commas({trc("strikes first", "trumps"), casualty_text(fighter)})
                            : casualty_text(fighter);
  canvas.grid.put(area.at(1, 2), cut_to(casualty, area.size.width - 1),
                  fighter.is_dead() ? theme.alarm : Style{});
}

void draw_side(const Canvas& canvas, Rect area, const Side& side, bool is_fought) {
  const auto& [grid, pane, theme, world, seats] = canvas;
  draw_banner(grid, area.top(1), side_name(seats, side), style_of(theme, side));
  for (int i = 0; i < side.soldiers; ++i)
    draw_fighter(canvas, area.below(1 + (i * fighter_rows)), side.fighters[i], is_fought);
  for (int i = side.soldiers; i < side.soldiers + side.scouts; ++i) {
    grid.put(area.at(0, 1 + (i * fighter_rows)), name_of(Line::scout, 1), theme.strong);
    grid.put(area.at(1, 2 + (i * fighter_rows)), trc("is killed", "dies"), theme.alarm);
  }
  for (int row = first_bonus_row; const auto& [label, amount] : bonus_lines(side.bonuses))
    put_figure(grid, area.below(row++), label, signed_text(amount));
  if (!is_fought) return;
  put_figure(grid, area.below(total_row), tr("total"), std::to_string(side.total()), theme.strong,
             theme.strong);
}

std::string verdict_of(const Canvas& canvas, const Forecast& forecast, Tense tense) {
  const Battle& battle = forecast.battle;
  if (forecast.odds) return tr("You win {odds}", "odds"_a = forecast_tag(forecast));
  const Side& winner = battle.is_won ? battle.attacker : battle.defender;
  if (tense == Tense::before) return battle.is_won ? tr("You would win") : tr("You would lose");
  if (!battle.is_won && battle.attacker.total() > battle.defender.total())
    return tr("No attacker survives");
  if (!winner.colour) return tr("The defender holds");
  const std::string name = player_name(canvas.seats, *winner.colour);
  if (battle.is_won && battle.target == Target::city) {
    return canvas.world.numbers->razes_cities ? tr("{name} razes the city", "name"_a = name)
                                              : tr("{name} sacks the city", "name"_a = name);
  }
  return tr("{name} wins the battle", "name"_a = name);
}

}  // namespace

void draw_battle(const Canvas& canvas, const Forecast& forecast, Tense tense) {
  const auto& [grid, pane, theme, world, seats] = canvas;
  const Battle& battle = forecast.battle;
  const Rect fitted = centred_in(pane.size, battle_size);
  const Rect area{pane.corner + fitted.corner, fitted.size};
  const int width = (area.size.width - 3) / 2;
  const Rect left{area.at(0, 1), {width, area.size.height - 1}};
  const Rect right{area.at(area.size.width - width, 1), left.size};
  const std::string title = tr("The battle with {target}", "target"_a = target_text(seats, battle));
  put_centred(grid, area.at(area.size.width / 2, 0), cut_to(title, area.size.width), theme.strong);
  draw_side(canvas, left, battle.attacker, !forecast.odds);
  draw_side(canvas, right, battle.defender, !forecast.odds);
  for (int row = 1; row <= total_row; ++row)
    grid.put(left.at(width + 1, row), theme.symbols.down, theme.faint);
  if (forecast.odds) {
    const UnitFacts& facts = world.numbers->soldiers.front();
    put_wrapped(grid, right.below(1),
                tr("One soldier of strength {low} to {high}, drawn when you attack.",
                   "low"_a = facts.weakest, "high"_a = facts.strongest));
  }
  const bool is_ours = forecast.odds || battle.is_won;
  draw_banner(grid, area.below(area.size.height - 1), verdict_of(canvas, forecast, tense),
              style_of(theme, is_ours ? battle.attacker : battle.defender));
}

}  // namespace ludo::empires
