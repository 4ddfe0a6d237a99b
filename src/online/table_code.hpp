// The codes that let people in. A made-up code ends in a check of the server's key, for which
// docs/protocol.md has the formula.
#pragma once

#include <string>
#include <string_view>

#include "base/error.hpp"

namespace ludo {

/// The signs in the secret part of a made-up code. Among a server's many tables a guess has many
/// chances, so their codes are longer than a host's.
inline constexpr int hosts_secret_signs = 6;
inline constexpr int servers_secret_signs = 8;

/// As in "K7M-4QX-B2WDH".
std::string make_up_code(int secret_signs, const std::string& fingerprint);
/// A made-up code with the same secret part, for another key.
std::string code_for_key(std::string_view code, const std::string& fingerprint);

/// True of every made-up code, and of all that one slip of the finger makes of one.
bool looks_made_up(std::string_view code);
/// Whether the code was chosen, or made up for that key.
bool code_fits_key(std::string_view code, const std::string& fingerprint);
/// For a chosen code that guests would take for a made-up one.
Error code_looks_made_up();

/// The form in which codes are compared: without letter case, spaces or dashes.
std::string code_key(std::string_view code);
/// A code that someone typed.
Result<std::string> read_code(std::string_view text);

}  // namespace ludo
