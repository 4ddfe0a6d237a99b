#pragma once

#include <chrono>
#include <string>

#include "game/config/settings.hpp"
#include "grid/key.hpp"

namespace ludo {

/// The time for a pawn's step. Every animation and pause is a number of beats.
std::chrono::milliseconds beat_of(Speed speed);

/// The pause after a line of plain mode.
std::chrono::milliseconds time_to_read(Speed speed, bool is_brief);

/// Returns whether the key is one that changes the speed.
bool press_speed(Speed& speed, Key key);

/// About how long those rolls take those players, as a round figure.
int typical_minutes(int rolls, const Seats& seats, DiceMode dice, Speed speed);

/// "fast speed"
std::string speed_label(Speed speed);

}  // namespace ludo
