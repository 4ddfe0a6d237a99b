// How a colour stands once its hand is played: all that a good player would compare between moves.
#pragma once

#include <optional>
#include <vector>

#include "bots/net/forecast.hpp"
#include "coach/hand_line.hpp"
#include "coach/risk.hpp"
#include "rules/squares.hpp"

namespace ludo {

/// An opposing pawn that is that many squares behind or ahead of one of the colour's.
struct Neighbour {
  Colour colour;
  Progress place;  ///< its own
  int squares;
};

/// Costs are in ticks of a Forecast. They only say which fact matters most, and are never shown.
struct Stance {
  struct Pawn {
    Progress from;
    Progress to;
    Risk risk;
    Shelter shelter;
    std::optional<Neighbour> chaser;  ///< the nearest whose path leads to it past no blockade
    std::optional<Colour> near_yard;  ///< it stands on that colour's start, or one roll beyond
    int stake;                        ///< what its catch would cost
    int exposure;                     ///< what catches are likely to cost it on its whole way
  };

  /// An opposing pawn on the ring.
  struct Prey {
    Colour colour;
    Progress place;
    std::optional<int> guard;  ///< how far behind it the colour's nearest pawn stands
    int ways;                  ///< of the dice, with which the colour could catch it now
    int stake;
    int exposure;  ///< to the colour's pawns
  };

  Stance(const Forecast& forecast, const Position& before, const HandLine& line,
         const Risks& risks);

  std::vector<Pawn> pawns;  ///< in the same order for every move of a roll
  std::vector<Prey> prey;
  PerColour<int> sent_back;          ///< squares, for each colour that it caught
  std::optional<Neighbour> blocked;  ///< the nearest that stands close behind a blockade of its own
  int squares = 0;                   ///< gone by the pawns that must get home
  int home = 0;
  int out = 0;
  bool rolls_again = false;
  int at_stake = 0;  ///< the squares that a third six would now cost
  /// How many ways of the dice would next give it a move, only a harmful one, a star, or a pawn
  /// home.
  int playable = 0;
  int harmful = 0;
  int to_star = 0;
  int to_home = 0;
};

}  // namespace ludo
