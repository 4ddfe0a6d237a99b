#include "ui/play/pace.hpp"

#include <algorithm>
#include <cmath>

#include "base/text/translate.hpp"

namespace ludo {

std::chrono::milliseconds beat_of(Speed speed) {
  constexpr std::array milliseconds{140, 65, 28, 0};
  return std::chrono::milliseconds(milliseconds[static_cast<std::size_t>(speed)]);
}

std::chrono::milliseconds time_to_read(Speed speed, bool is_brief) {
  return (is_brief ? 4 : 10) * beat_of(speed);
}

bool press_speed(Speed& speed, Key key) {
  const bool faster = key == key_of('+') || key == key_of('=');
  if (!faster && key != key_of('-')) return false;
  if (speed != (faster ? Speed::instant : Speed::slow)) {
    speed = static_cast<Speed>(static_cast<int>(speed) + (faster ? 1 : -1));
  }
  return true;
}

int typical_minutes(int rolls, const Seats& seats, DiceMode dice, Speed speed) {
  // The beats are what the scenes of a roll add up to. The seconds are guesses at people.
  constexpr int beats_to_show = 9;
  constexpr double seconds_to_think = 2.5;
  constexpr double seconds_to_throw = 3;
  const int people = count_people(seats) + count_open(seats);
  const double seconds = (beats_to_show * std::chrono::duration<double>(beat_of(speed)).count()) +
                         (seconds_to_think * people / taken(seats).size()) +
                         (dice == DiceMode::manual ? seconds_to_throw : 0);
  const double minutes = rolls * seconds / 60;
  return static_cast<int>(
      std::max(1L, minutes < 20 ? std::lround(minutes) : 5 * std::lround(minutes / 5)));
}

std::string speed_label(Speed speed) {
  switch (speed) {
    case Speed::slow: return tr("slow speed");
    case Speed::normal: return tr("normal speed");
    case Speed::fast: return tr("fast speed");
    case Speed::instant: break;
  }
  return tr("instant speed");
}

}  // namespace ludo
