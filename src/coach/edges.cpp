#include "coach/edges.hpp"

#include <algorithm>
#include <numeric>
#include <span>

#include "rules/dice_faces.hpp"
#include "rules/standing.hpp"

namespace ludo {
namespace {

/// A turn moves a pawn about four squares.
constexpr int ticks_in_square = ticks_in_turn / 4;
/// A pawn that is further ahead of another than this has little to fear from it soon.
constexpr int furthest_chase = 18;
constexpr double least_told_risk = 0.025;

ColourSet victims_of(const Stance& stance) {
  ColourSet colours;
  for (const Colour colour : all_colours) {
    if (stance.sent_back[colour] > 0) colours.insert(colour);
  }
  return colours;
}

bool is_same_pawn(const Neighbour& one, const Neighbour& other) {
  return one.colour == other.colour && one.place == other.place;
}

class EdgeFinder {
  using enum Edge::Kind;

public:
  EdgeFinder(const Rules& rules, const Position& before, const Stance& own, const Stance& other)
      : rules_(rules),
        track_(track_of(rules.board)),
        before_(before),
        own_(own),
        other_(other),
        rivals_(rules.teams ? 1 : PositionEditor::racing(before).size() - 1) {}

  Edges find() {
    compare_catches();
    for (std::size_t i = 0; i < own_.pawns.size(); ++i) {
      compare_risk(own_.pawns[i], other_.pawns[i]);
      compare_cover(own_.pawns[i], other_.pawns[i]);
    }
    for (const Stance::Prey& prey : own_.prey) {
      const std::size_t first = edges_.size();
      compare_hunt(prey);
      for (Edge& edge : std::span(edges_).subspan(first)) edge.their_place = prey.place;
    }
    compare_race();
    compare_next_rolls();
    compare_movers();
    return std::move(edges_);
  }

private:
  void add_for(const Stance::Pawn& pawn, Edge edge) {
    edge.pawn = name_of_pawn(track_, before_, pawn.from);
    edge.origin = pawn.from;
    edges_.push_back(edge);
  }

  int progress_of(ColourSet colours) const {
    int most = 0;
    for (const Colour colour : clockwise(colours)) {
      const PawnList pawns = before_.pawns(colour);
      most = std::max(most, std::accumulate(pawns.begin(), pawns.end(), 0));
    }
    return most;
  }

  void compare_catches() {
    constexpr int wait_to_come_out = 12;
    const auto squares_of = [](const Stance& stance) {
      return std::accumulate(stance.sent_back.values.begin(), stance.sent_back.values.end(), 0);
    };
    const ColourSet victims = victims_of(own_);
    const ColourSet others = victims_of(other_);
    const int more = squares_of(own_) - squares_of(other_);
    if (victims.empty()) return;
    if (others.empty()) {
      edges_.push_back({catches, (more + wait_to_come_out) * ticks_in_square / rivals_, victims});
      return;
    }
    if (more > 0) {
      edges_.push_back({sends_back_more, more * ticks_in_square / rivals_, victims,
                        squares_of(own_), squares_of(other_)});
    }
    const int lead = progress_of(victims) - progress_of(others);
    if (lead > 0 && (victims.bits() & others.bits()) == 0 && !rules_.teams) {
      edges_.push_back({.kind = hurts_leader,
                        .weight = lead * ticks_in_square / 4,
                        .colours = victims,
                        .other_colours = others});
    }
  }

  void compare_risk(const Stance::Pawn& own, const Stance::Pawn& other) {
    if (own.to == yard && own.from != yard) return;
    if (own.to > track_.ring_end && other.risk.chance >= least_told_risk) return;
    if (other.risk.chance < least_told_risk || own.risk.chance > other.risk.chance * 0.8) return;
    add_for(own, {.kind = own.risk.chance < least_risk ? out_of_reach : safer,
                  .weight = static_cast<int>((other.risk.chance - own.risk.chance) * other.stake),
                  .colours = other.risk.hunters(),
                  .chance = own.risk.chance,
                  .other_chance = other.risk.chance});
    const int weight = edges_.back().weight;
    for (std::size_t i = 0; i < own_.pawns.size(); ++i) {
      const Stance::Pawn& cheaper = own_.pawns[i];
      if (cheaper.risk.chance >= other_.pawns[i].risk.chance + notable_risk &&
          4 * cheaper.stake < 3 * other.stake && cheaper.to < other.to)
        add_for(cheaper,
                {.kind = risks_cheaper, .weight = weight * 3 / 4, .chance = cheaper.risk.chance});
    }
  }

  /// What keeps a pawn from being caught in the turns to come. One cause is enough.
  void compare_cover(const Stance::Pawn& own, const Stance::Pawn& other) {
    if (own.to == other.to && own.shelter == other.shelter) return;
    if (own.to == yard || !track_.is_shared(other.to)) return;
    if (own.shelter == Shelter::none && other.shelter != Shelter::none && track_.is_shared(own.to))
      return;
    const int spared = std::max(other.exposure - own.exposure, 0);
    const bool is_chased = other.chaser && other.chaser->squares <= furthest_chase;
    const int danger = other.stake / (is_chased || other.near_yard ? 16 : 64);
    if (own.shelter != Shelter::none && other.shelter == Shelter::none) {
      const bool is_pair = own.shelter == Shelter::pair || own.shelter == Shelter::blockade;
      add_for(own, {is_pair ? in_pair : on_safe_square, spared + (2 * danger)});
    } else if (!track_.is_shared(own.to)) {
      add_for(own, {off_the_ring, spared + static_cast<int>(other.risk.chance * other.stake)});
    } else if (other.chaser && other.chaser->squares < other.to - std::max(own.to, 0)) {
      add_for(own, {stays_behind, spared + danger, {other.chaser->colour}});
      edges_.back().their_place = other.chaser->place;
    } else if (other.near_yard && own.near_yard != other.near_yard) {
      add_for(own, {clear_of_start, spared + danger, {*other.near_yard}});
    } else if (own.to > other.to) {
      compare_flight(own, other, spared + (danger / 4));
    }
  }

  void compare_flight(const Stance::Pawn& own, const Stance::Pawn& other, int weight) {
    if (own.chaser && other.chaser && other.chaser->squares <= furthest_chase &&
        is_same_pawn(*own.chaser, *other.chaser) && own.chaser->squares > other.chaser->squares) {
      add_for(own, {further_ahead,
                    weight,
                    {own.chaser->colour},
                    own.chaser->squares,
                    other.chaser->squares});
      edges_.back().their_place = own.chaser->place;
    } else if (other.exposure > 0 && own.from != yard &&
               !goes_round_again(rules_, before_, *before_.turn())) {
      add_for(
          own,
          {nearer_lane, weight, {}, track_.ring_end + 1 - own.to, track_.ring_end + 1 - other.to});
    }
  }

  /// If so, "keeps Yellow within one roll" would be true of both moves.
  bool other_aims_beside(const Stance::Prey& prey) const {
    return std::ranges::any_of(other_.prey, [&](const Stance::Prey& each) {
      return each.colour == prey.colour && each.place != prey.place && each.ways > 0;
    });
  }

  void compare_hunt(const Stance::Prey& own) {
    const auto other = std::ranges::find_if(other_.prey, [&](const Stance::Prey& each) {
      return each.colour == own.colour && each.place == own.place;
    });
    if (other == other_.prey.end()) return;
    // A colour that must capture before it goes home gains as much by any catch.
    const bool is_hungry = goes_round_again(rules_, before_, *before_.turn());
    const int stake = (own.stake / rivals_) + (is_hungry ? 8 * ticks_in_turn : 0);
    const int pressure = std::max(own.exposure - other->exposure, 0) / rivals_;
    if (own.ways > other->ways) {
      // Unless the colour rolls again, the prey moves first.
      const double more = chance_of(own.ways - other->ways) * (own_.rolls_again ? 1 : 0.5);
      edges_.push_back({.kind = aims,
                        .weight = static_cast<int>(more * stake),
                        .colours = {own.colour},
                        .count = other_aims_beside(own) ? squares_gone(own.place) : 0,
                        .chance = chance_of(own.ways),
                        .other_chance = chance_of(other->ways)});
    }
    if (!own.guard || own.guard > 2 * furthest_chase) return;
    const bool is_near = own.guard <= furthest_chase;
    if (!other->guard || (is_near && other->guard > 2 * furthest_chase)) {
      edges_.push_back({guards, pressure + (stake / (is_near ? 8 : 32)), {own.colour}, *own.guard});
    } else if (is_near && *own.guard + 2 < other->guard && own.ways == 0) {
      edges_.push_back(
          {closes_in, pressure + (stake / 64), {own.colour}, *own.guard, *other->guard});
    }
  }

  void compare_race() {
    if (own_.blocked && !other_.blocked) {
      edges_.push_back({.kind = blocks,
                        .weight = 2 * ticks_in_turn / rivals_,
                        .colours = {own_.blocked->colour},
                        .their_place = own_.blocked->place});
    }
    if (own_.home > other_.home) edges_.push_back({more_home, 2 * ticks_in_turn});
    if (own_.out > other_.out) edges_.push_back({more_out, 2 * ticks_in_turn});
    if (own_.rolls_again && !other_.rolls_again) edges_.push_back({rolls_again, ticks_in_turn});
    if (const int more = own_.squares - other_.squares; more > 0)
      edges_.push_back(
          {spare_pawns_of(rules_) > 0 ? runs_racers : gains, more * ticks_in_square, {}, more});
    if (const int less = other_.at_stake - own_.at_stake; less > 0) {
      edges_.push_back(
          {less_at_stake, less * ticks_in_square / die_faces, {}, own_.at_stake, other_.at_stake});
    }
  }

  void compare_next_rolls() {
    const auto add_if_more = [&](Edge::Kind kind, int Stance::* ways, int ticks) {
      const double more = chance_of(own_.*ways - other_.*ways);
      if (more * ticks < 1) return;
      edges_.push_back({.kind = kind,
                        .weight = static_cast<int>(more * ticks),
                        .chance = chance_of(own_.*ways),
                        .other_chance = chance_of(other_.*ways)});
    };
    add_if_more(playable, &Stance::playable, 2 * ticks_in_turn);
    add_if_more(harmless, &Stance::harmful, -2 * ticks_in_turn);
    add_if_more(nearer_star, &Stance::to_star, 3 * ticks_in_turn / 2);
    if (own_.home >= other_.home) add_if_more(nearer_home, &Stance::to_home, 2 * ticks_in_turn);
  }

  /// Which pawn is moved tells least, so these edges come last.
  void compare_movers() {
    const Stance::Pawn* moved = nullptr;
    const Stance::Pawn* spared = nullptr;
    for (std::size_t i = 0; i < own_.pawns.size(); ++i) {
      if (own_.pawns[i].to > other_.pawns[i].to) moved = &own_.pawns[i];
      if (own_.pawns[i].to < other_.pawns[i].to) spared = &own_.pawns[i];
    }
    if (moved == nullptr || spared == nullptr || moved->from == yard || spared->to == yard) return;
    if (moved->from > spared->to) {
      if (!moved->chaser && track_.is_shared(spared->to))
        add_for(*spared, {keeps_room, moved->from > track_.ring_end ? ticks_in_square : 1});
    } else if (!track_.is_shared(spared->to)) {
      add_for(*spared, {keeps_spare, ticks_in_square});
    } else if (moved->to <= spared->to) {
      add_for(*moved, {evens_out, 1});
    }
  }

  double chance_of(int ways) const {
    return static_cast<double>(ways) / ways_to_fall(rules_.dice_count);
  }

  const Rules& rules_;
  Track track_;
  const Position& before_;
  const Stance& own_;
  const Stance& other_;
  int rivals_;  ///< among whom the good of hurting one is shared
  Edges edges_;
};

}  // namespace

Edges edges_of(const Rules& rules, const Position& before, const Stance& own, const Stance& other,
               const std::optional<Capture>& key_pawn) {
  Edges edges = EdgeFinder(rules, before, own, other).find();
  for (Edge& edge : edges) {
    if (key_pawn && edge.colours.contains(key_pawn->colour) &&
        edge.their_place.value_or(key_pawn->from) == key_pawn->from)
      edge.weight = (3 * edge.weight) + ticks_in_turn;
  }
  std::ranges::stable_sort(edges, std::greater(), &Edge::weight);
  return edges;
}

}  // namespace ludo
