#include "coach/stance.hpp"

#include <algorithm>
#include <ranges>

#include "rules/move_tree.hpp"
#include "rules/standing.hpp"
#include "rules/threats.hpp"
#include "rules/turn.hpp"

namespace ludo {
namespace {

/// A blockade holds up nobody who is further behind it than this.
constexpr int furthest_blocked = 12;

/// Reads the end of one line.
class StanceReader {
public:
  StanceReader(const Forecast& forecast, const Position& end, Colour mover)
      : forecast_(forecast),
        rules_(forecast.rules),
        track_(forecast.track),
        end_(end),
        mover_(mover),
        opponents_(opponents_of(rules_, end, mover)) {}

  Stance::Pawn pawn(HandLine::Pawn way, const Risks& risks) const {
    Stance::Pawn pawn{
        way.from,     way.to,       risks.at(way.to), shelter_of(rules_, end_, mover_, way.to),
        std::nullopt, std::nullopt, stake_on(way.to), 0};
    for (const Colour colour : opponents_) {
      // A sheltered pawn must move on some time, but can pick its moment.
      pawn.exposure +=
          exposure_of(mover_, way.to, colour) / (pawn.shelter == Shelter::none ? 1 : 2);
      for (const Progress hunter : end_.pawns(colour)) {
        const auto squares = squares_behind(colour, hunter, mover_, way.to);
        if (!squares || has_blockade_within(colour, hunter, *squares)) continue;
        if (!pawn.chaser || *squares < pawn.chaser->squares)
          pawn.chaser = {colour, hunter, *squares};
      }
      const Progress theirs = as_progress_of(track_, colour, mover_, way.to).value_or(yard);
      if (theirs >= start_square && theirs <= start_square + die_faces &&
          pawns_at(end_, colour, yard) > 0 && is_exposed(rules_, end_, mover_, way.to))
        pawn.near_yard = colour;
    }
    return pawn;
  }

  std::vector<Stance::Prey> prey() const {
    const std::vector<Threat> threats = threats_by(rules_, end_, mover_);
    std::vector<Stance::Prey> all;
    for (const Colour colour : opponents_) {
      for (const Progress place : end_.pawns(colour)) {
        if (!track_.is_shared(place)) continue;
        all.push_back({colour, place, guard_behind(colour, place),
                       ways_to_catch(threats, {colour, place}), stake_on(place),
                       exposure_of(colour, place, mover_)});
      }
    }
    return all;
  }

  void count_next_rolls(Stance& stance) const {
    Rules at_once = rules_;
    at_once.save_sixes = false;
    Position next = on_turn_of(end_, mover_);
    PositionEditor(next).set_sixes(0);
    for_each_roll(at_once, next, [&](Roll roll, const MoveList& moves) {
      const auto count_if_any = [&](const auto& does) {
        return std::ranges::any_of(moves, does) ? ways_of(roll) : 0;
      };
      const int playable = count_if_any([](const Move&) { return true; });
      stance.playable += playable;
      stance.harmful += playable - count_if_any([&](const Move& move) { return !harms(move); });
      stance.to_star +=
          count_if_any([](const Move& move) { return move.jump && !move.backfired(); });
      stance.to_home += count_if_any(
          [&](const Move& move) { return track_.is_home(move.to) && !track_.is_home(move.from); });
    });
  }

private:
  int stake_on(Progress place) const { return forecast_.stakes[squares_gone(place)]; }

  std::optional<int> squares_behind(Colour hunters, Progress hunter, Colour colour,
                                    Progress place) const {
    const auto target = as_progress_of(track_, hunters, colour, place);
    if (!target) return std::nullopt;
    return squares_between(track_, hunter, *target, goes_round_again(rules_, end_, hunters));
  }

  bool has_blockade_within(Colour hunters, Progress hunter, int squares) const {
    return std::ranges::any_of(end_.pawns(mover_), [&](Progress pawn) {
      return is_blockade(rules_, end_, mover_, pawn) &&
             squares_behind(hunters, hunter, mover_, pawn).value_or(squares) < squares;
    });
  }

  std::optional<int> guard_behind(Colour colour, Progress place) const {
    std::optional<int> nearest;
    for (const Progress guard : end_.pawns(mover_)) {
      const auto squares = squares_behind(mover_, guard, colour, place);
      if (squares && (!nearest || squares < nearest)) nearest = squares;
    }
    return nearest;
  }

  int exposure_of(Colour colour, Progress place, Colour hunters) const {
    const auto index = [&](Progress pawn) {
      return std::min(squares_gone(pawn), track_.ring_end + 1);
    };
    const Encounter* encounters =
        forecast_.encounters[seats_between(colour, hunters) - 1].of(index(place));
    int sum = 0;
    for (const Progress hunter : end_.pawns(hunters))
      sum += encounters[index(hunter)].loss + encounters[index(hunter)].gain;
    return sum;
  }

  int ways_to_catch(const std::vector<Threat>& threats, Capture capture) const {
    int ways = 0;
    for (const Roll roll : all_rolls(rules_.dice_count)) {
      const auto catches = [&](const Threat& each) {
        return each.roll == roll && each.capture == capture;
      };
      ways += std::ranges::any_of(threats, catches) ? ways_of(roll) : 0;
    }
    return ways;
  }

  bool harms(const Move& move) const {
    const bool leaves_cover = shelter_of(rules_, end_, mover_, move.from) != Shelter::none &&
                              pawns_at(end_, mover_, move.from) <= 2 && track_.is_shared(move.to) &&
                              !is_safe_for_owner(rules_, move.to);
    return move.backfired() || went_round(move) || (leaves_cover && !move.captures());
  }

  const Forecast& forecast_;
  const Rules& rules_;
  Track track_;
  const Position& end_;
  Colour mover_;
  ColourList opponents_;
};

}  // namespace

Stance::Stance(const Forecast& forecast, const Position& before, const HandLine& line,
               const Risks& risks) {
  const Rules& rules = forecast.rules;
  const Colour mover = *before.turn();
  const StanceReader reader(forecast, line.end, mover);
  for (const HandLine::Pawn way : line.pawns) pawns.push_back(reader.pawn(way, risks));
  std::ranges::sort(pawns, {}, [](const Pawn& pawn) { return std::pair(pawn.from, pawn.to); });
  for (const Pawn& pawn : pawns) {
    const int reach = blocked ? blocked->squares : furthest_blocked;
    if (pawn.shelter == Shelter::blockade && pawn.chaser && pawn.chaser->squares <= reach)
      blocked = pawn.chaser;
    out += pawn.to != yard ? 1 : 0;
  }
  prey = reader.prey();
  for (const Capture& capture : captures(rules, before, line.first))
    sent_back[capture.colour] += squares_gone(capture.from);
  for (const Capture& capture : line.later_captures)
    sent_back[capture.colour] += squares_gone(capture.from);
  const PawnList places = line.end.pawns(mover);
  for (const Progress place : places | std::views::drop(forecast.spare_pawns))
    squares += squares_gone(place);
  home = pawns_home(rules, line.end, mover);
  rolls_again = line.end.turn() == mover;
  if (rolls_again && line.end.sixes() == max_sixes)
    at_stake = squares_gone(pawn_at_stake(rules, line.end).value_or(yard));
  reader.count_next_rolls(*this);
}

}  // namespace ludo
