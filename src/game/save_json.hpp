// The parts of a save as JSON values. The network's messages are made of them too. Only .cpp files
// include this: it is slow to compile.
#pragma once

#include "game/event.hpp"
#include "game/json_fields.hpp"

namespace ludo {

nlohmann::ordered_json seat_json(const Seat& seat);
Seat seat_from(JsonFields& fields);

nlohmann::ordered_json seats_json(const Seats& seats);
Result<Seats> seats_from(const nlohmann::json& object);

nlohmann::ordered_json setup_json(const Setup& setup);
/// Whether the seats suit the rest is for the caller to check.
Setup setup_from(JsonFields& fields);

nlohmann::ordered_json event_json(const Event& event);
bool is_event_type(std::string_view type);
Event event_from(JsonFields& fields);

}  // namespace ludo
