// A save's lines: a header, then one event each. docs/files.md gives the format.
#pragma once

#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/formats/json_fields.hpp"
#include "game/model/event.hpp"
#include "game/model/setup.hpp"

namespace ludo {

inline constexpr std::string_view save_format_name = "ludo-save";
inline constexpr std::string_view empires_format_name = "ludo-empires";
/// Version 2 adds the head start, steps in hand and the options that need them. Any game without
/// these is saved as version 1, which an older ludo opens.
inline constexpr int save_version = 2;

struct SaveHeader {
  std::string id;
  std::string started;  ///< from time_now()
  Setup setup;
  std::string origin = id;  ///< the game that this one was first copied from, or its own id
};

/// With a fresh id and the time now.
SaveHeader new_header(const Setup& setup);

/// The header with a fresh id, for a copy that goes on apart from the original game.
SaveHeader header_of_copy(SaveHeader header);

std::string header_line(const SaveHeader& header);
std::string event_line(const Event& event);

/// Refuses a "version" field that is above `known`.
void check_version(JsonFields& fields, int known);
/// Parses the first line of a save, and refuses it unless it names `format`.
Result<ParsedJson> read_header_object(std::string_view line, std::string_view format);

Result<SaveHeader> read_header(std::string_view line);
/// Whether the event fits the game is for the game to check.
Result<Event> read_event(std::string_view line);

}  // namespace ludo
