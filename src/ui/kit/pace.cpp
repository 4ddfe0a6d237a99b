#include "ui/kit/pace.hpp"

#include "base/translate.hpp"

namespace ludo {

std::chrono::milliseconds beat_of(Speed speed) {
  constexpr std::array milliseconds{180, 90, 35, 0};
  return std::chrono::milliseconds(milliseconds[static_cast<std::size_t>(speed)]);
}

bool press_speed(Speed& speed, Key key) {
  const bool faster = key == key_of('+') || key == key_of('=');
  if (!faster && key != key_of('-')) return false;
  if (speed != (faster ? Speed::instant : Speed::slow)) {
    speed = static_cast<Speed>(static_cast<int>(speed) + (faster ? 1 : -1));
  }
  return true;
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
