#include "ui/speed.hpp"

#include "base/translate.hpp"

namespace ludo {

std::chrono::milliseconds beat_of(Speed speed) {
  constexpr std::array milliseconds{180, 90, 35, 0};
  return std::chrono::milliseconds(milliseconds[static_cast<std::size_t>(speed)]);
}

Speed faster(Speed speed) {
  return speed == Speed::instant ? speed : static_cast<Speed>(static_cast<int>(speed) + 1);
}

Speed slower(Speed speed) {
  return speed == Speed::slow ? speed : static_cast<Speed>(static_cast<int>(speed) - 1);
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
