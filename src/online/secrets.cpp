#include "online/secrets.hpp"

#include <array>

#include <fmt/ranges.h>
#include <sodium.h>

#include "base/dice.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

using SecretBytes = std::array<unsigned char, secret_digits / 2>;

std::string in_hex(const SecretBytes& bytes) {
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

}  // namespace

std::string fresh_secret() {
  start_randomness();
  SecretBytes bytes{};
  randombytes_buf(bytes.data(), bytes.size());
  return in_hex(bytes);
}

bool is_hex(std::string_view text, std::size_t digits) {
  return text.size() == digits &&
         text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

std::string hash_of(std::string_view text) {
  SecretBytes hash{};
  crypto_hash_sha256(hash.data(), reinterpret_cast<const unsigned char*>(text.data()), text.size());
  return in_hex(hash);
}

std::string fresh_code(int length) {
  constexpr std::string_view signs = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";
  start_randomness();
  std::string code;
  for (int i = 0; i < length; ++i) {
    if (i == length / 2) code += '-';
    code += signs[randombytes_uniform(signs.size())];
  }
  return code;
}

std::string code_key(std::string_view code) {
  std::string key = case_folded(with_plain_spaces(std::string(trimmed(code))));
  for (const std::string_view gap : {" ", "-", "_", "\u2010", "\u2013", "\u2014"})
    replace_all(key, gap, "");
  return key;
}

Result<std::string> read_code(std::string_view text) {
  constexpr std::size_t longest = 40;
  std::string code(trimmed(with_plain_spaces(std::string(text))));
  if (code.size() <= longest && printable(code) == code && !code_key(code).empty()) return code;
  return bad_input(tr("a code is up to {most} letters and digits, not {word}", "most"_a = longest,
                      "word"_a = in_quotes(text)));
}

}  // namespace ludo
