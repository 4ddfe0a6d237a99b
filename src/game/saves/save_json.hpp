// The parts of a save as JSON values. The network's messages are made of them too.
#pragma once

#include "base/formats/json.hpp"
#include "base/formats/json_fields.hpp"
#include "game/model/event.hpp"

namespace ludo {

/// The name alone, and whose it is; the rules are for the caller to read.
Variant variant_from(JsonFields& fields);

Seat seat_from(JsonFields& fields);

Json seats_json(const Seats& seats);
Result<Seats> seats_from(const ParsedJson& object);

Json setup_json(const Setup& setup);
/// Whether the seats suit the rules and the position is for the caller to check.
Setup setup_from(JsonFields& fields);

Json event_json(const Event& event);
bool is_event_type(std::string_view type);
Event event_from(JsonFields& fields);

}  // namespace ludo
