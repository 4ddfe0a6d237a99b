#include "online/table_code.hpp"

#include <algorithm>

#include <sodium.h>

#include "base/dice.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "online/secrets.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

/// None can be mistaken for another. With no vowels, they spell no word that someone would choose.
constexpr std::string_view code_signs = "23456789BCDFGHJKMNPQRSTVWXYZ";
constexpr int check_signs = 5;

std::string without_gaps(std::string_view code) {
  std::string signs = with_plain_spaces(std::string(trimmed(code)));
  for (const std::string_view gap : {" ", "-", "_", "\u2010", "\u2013", "\u2014"})
    replace_all(signs, gap, "");
  return signs;
}

struct SignCounts {
  int digits = 0;
  int letters = 0;
  int strangers = 0;  ///< which no made-up code has
};

// By characters as typed: folding the case would make two of an "ß".
SignCounts count_signs(std::string_view code) {
  SignCounts counts;
  for (const char32_t typed : characters_of(without_gaps(code))) {
    const char32_t sign = typed >= 'a' && typed <= 'z' ? typed - 'a' + 'A' : typed;
    if (sign > 'Z' || code_signs.find(static_cast<char>(sign)) == std::string_view::npos) {
      ++counts.strangers;
    } else {
      ++(sign <= '9' ? counts.digits : counts.letters);
    }
  }
  return counts;
}

/// `secret` is in capitals, and has no gaps.
std::string code_with_check(const std::string& secret, const std::string& fingerprint) {
  constexpr int base = code_signs.size();
  int rest = remainder_of(hash_of(secret + " " + fingerprint), base * base * base * base * base);
  std::string check(check_signs, ' ');
  for (auto sign = check.rbegin(); sign != check.rend(); ++sign, rest /= base)
    *sign = code_signs[rest % base];
  const std::size_t half = secret.size() / 2;
  return fmt::format("{}-{}-{}", secret.substr(0, half), secret.substr(half), check);
}

}  // namespace

std::string make_up_code(int secret_signs, const std::string& fingerprint) {
  start_randomness();
  while (true) {
    std::string secret(secret_signs, ' ');
    for (char& sign : secret) sign = code_signs[randombytes_uniform(code_signs.size())];
    std::string code = code_with_check(secret, fingerprint);
    // After one slip of the finger, the code must still have a digit and a letter.
    if (const SignCounts counts = count_signs(code); counts.digits >= 2 && counts.letters >= 2)
      return code;
  }
}

std::string code_for_key(std::string_view code, const std::string& fingerprint) {
  std::string secret = without_gaps(code);
  secret.resize(secret.size() - std::min<std::size_t>(secret.size(), check_signs));
  for (char& sign : secret)
    sign = sign >= 'a' && sign <= 'z' ? static_cast<char>(sign - 'a' + 'A') : sign;
  return code_with_check(secret, fingerprint);
}

bool looks_made_up(std::string_view code) {
  const SignCounts counts = count_signs(code);
  const int secret_signs = counts.digits + counts.letters + counts.strangers - check_signs;
  return counts.digits >= 1 && counts.letters >= 1 && counts.strangers <= 1 &&
         secret_signs >= hosts_secret_signs - 1 && secret_signs <= servers_secret_signs + 1;
}

bool code_fits_key(std::string_view code, const std::string& fingerprint) {
  return !looks_made_up(code) || code_key(code_for_key(code, fingerprint)) == code_key(code);
}

Error code_looks_made_up() {
  return {tr("guests would take that code for a made-up one; put two vowels into it")};
}

std::string code_key(std::string_view code) {
  return case_folded(without_gaps(code));
}

Result<std::string> read_code(std::string_view text) {
  constexpr std::size_t longest = 40;
  std::string code(trimmed(with_plain_spaces(std::string(text))));
  if (code.size() <= longest && printable(code) == code && !code_key(code).empty()) return code;
  return bad_input(tr("a code is up to {most} letters and digits, not {word}", "most"_a = longest,
                      "word"_a = in_quotes(text)));
}

}  // namespace ludo
