#include "online/table_code.hpp"

#include <fmt/format.h>

#include "online/secrets.hpp"
#include "support/check.hpp"

namespace ludo::test {
namespace {

/// All that one slip of the finger makes of the code, but for the code itself.
std::vector<std::string> slips_of(const std::string& code) {
  std::vector<std::string> slips;
  for (std::size_t place = 0; place <= code.size(); ++place) {
    const std::string before = code.substr(0, place);
    const std::string after = code.substr(std::min(place + 1, code.size()));
    slips.push_back(before + after);
    for (const char* key : {"A", "o", "0", "1", "7", "X", "l", " ", ".", "ß", "é", "漢"}) {
      slips.push_back(fmt::format("{}{}{}", before, key, after));
      slips.push_back(fmt::format("{}{}{}", before, key, code.substr(place)));
    }
    if (!after.empty())
      slips.push_back(fmt::format("{}{}{}{}", before, after.front(), code[place], after.substr(1)));
  }
  std::erase_if(slips, [&](const std::string& slip) { return code_key(slip) == code_key(code); });
  return slips;
}

TEST_CASE("a code is the same however it is spelt") {
  CHECK(code_key("K7M-4QX") == code_key(" k7m\u2013 4qx\r"));
  CHECK(code_key("K7M-4QX") != code_key("K7M-4QY"));
}

// The check is from Python's hashlib, by the formula in the manual.
TEST_CASE("a made-up code fits its own key alone") {
  const std::string key(secret_digits, 'f');
  CHECK(code_fits_key("k7m 4qx pbtpf", key));
  CHECK_FALSE(code_fits_key("K7M-4QX-PBTPF", std::string(secret_digits, 'e')));
  CHECK(code_for_key("K7M-4QX-22222", key) == "K7M-4QX-PBTPF");
}

TEST_CASE("no slip of the finger makes a chosen code of a made-up one") {
  const std::string key = fresh_secret();
  for (int round = 0; round < 40; ++round) {
    const int signs = round % 2 == 0 ? hosts_secret_signs : servers_secret_signs;
    const std::string code = make_up_code(signs, key);
    CHECK(std::ssize(code_key(code)) == signs + 5);
    CHECK((looks_made_up(code) && code_fits_key(code, key)));
    CHECK(std::ranges::count_if(slips_of(code), std::not_fn(looks_made_up)) == 0);
  }
  for (const std::string& slip : slips_of("K7M-4QX-PBTPF"))
    CHECK_FALSE(code_fits_key(slip, std::string(secret_digits, 'f')));
}

TEST_CASE("the codes that people choose, and those of the first release, are not made-up ones") {
  for (const char* code : {"HOME", "K7M-4QX", "K7MP-4QXA", "christmas 2026", "grandmas-house",
                           "smith2026ludo", "555 234 5678", "città-di-bari7"})
    CHECK_FALSE(looks_made_up(code));
}

}  // namespace
}  // namespace ludo::test
