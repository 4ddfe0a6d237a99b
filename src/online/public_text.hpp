// Names and words in the form in which they may cross the network, either way.
#pragma once

#include <string>
#include <string_view>

#include "game/model/event.hpp"

namespace ludo {

std::string public_name(std::string_view name);
std::string public_chat(std::string_view text);

/// public_seats, public_setup and public_event drop all paths: other machines have no business with
/// our paths, and theirs must name no file here.
Seats public_seats(Seats seats);
Setup public_setup(Setup setup);
Event public_event(Event event);

}  // namespace ludo
