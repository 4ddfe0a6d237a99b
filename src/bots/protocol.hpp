// The lines of JSON that outside programs read and write. docs/writing-bots.md and
// docs/commands.md give the formats.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/formats/json.hpp"
#include "ludo/bot.hpp"

namespace ludo {

inline constexpr int protocol_version = 1;

/// A number, or for two dice an ascending list.
Json roll_json(Roll roll);

/// What a roll allows.
Json moves_json(const Rules& rules, const Position& position, Roll roll);
std::string moves_line(const Rules& rules, const Position& position, Roll roll);

/// The stored_options, as an object.
Json rules_json(const Rules& rules);

std::string start_message(const Rules& rules, Colour colour, std::uint64_t seed);
std::string choose_message(const Choice& choice);
std::string end_message(const Position& position);

std::string answer_line(const Rules& rules, const Move& move);
/// The move that a bot's line names. An error's message is in English, and calls the bot "it".
Result<Move> read_answer(std::string_view line, const Choice& choice);

}  // namespace ludo
