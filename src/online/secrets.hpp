// Tokens and hashes.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace ludo {

/// Secrets, tokens, links and hashes are all 32 bytes, written as lower-case hexadecimal.
inline constexpr std::size_t secret_digits = 64;
inline constexpr std::size_t table_id_digits = 16;

std::string fresh_secret();
bool is_hex(std::string_view text, std::size_t digits);

/// SHA-256 of the text as it stands, so that `sha256sum` gives the same.
std::string hash_of(std::string_view text);

/// A hash, read as one number, modulo a count below 2^27. No result is favoured by more than
/// 2^-229.
int remainder_of(std::string_view hex, int count);

}  // namespace ludo
