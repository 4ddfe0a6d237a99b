#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace ludo {

enum class Speed : std::uint8_t { slow, normal, fast, instant };

/// As flags and settings spell them, in the order of the enumerators.
inline constexpr std::array<std::string_view, 4> speed_words{"slow", "normal", "fast", "instant"};

/// The time for a pawn's step. Every animation and pause is a number of these.
std::chrono::milliseconds beat_of(Speed speed);

Speed faster(Speed speed);
Speed slower(Speed speed);

/// "fast speed"
std::string speed_label(Speed speed);

}  // namespace ludo
