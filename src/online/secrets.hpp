// Tokens, hashes and the codes that let people in.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/error.hpp"

namespace ludo {

/// Secrets, tokens, contributions and hashes are all 32 bytes, written as lower-case hexadecimal.
inline constexpr std::size_t secret_digits = 64;
inline constexpr std::size_t table_id_digits = 16;

std::string fresh_secret();
bool is_hex(std::string_view text, std::size_t digits);

/// SHA-256 of the text as it stands, so that `sha256sum` gives the same.
std::string hash_of(std::string_view text);

/// A code of letters and digits that can't be mistaken for each other, as in "K7M-4QX".
std::string fresh_code(int length);
/// The form in which codes are compared: without letter case, spaces or dashes.
std::string code_key(std::string_view code);
/// A code that someone chose.
Result<std::string> read_code(std::string_view text);

}  // namespace ludo
