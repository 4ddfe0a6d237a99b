#include "base/text/plural_rule.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>

namespace ludo {
namespace {

struct Operator {
  std::string_view sign;
  int rank;  ///< a higher one binds more tightly
  long (*apply)(long, long);
};

// A sign comes before any shorter sign that it begins with.
constexpr std::array<Operator, 9> operators{{
    {"||", 1, [](long a, long b) { return a != 0 || b != 0 ? 1L : 0L; }},
    {"&&", 2, [](long a, long b) { return a != 0 && b != 0 ? 1L : 0L; }},
    {"==", 3, [](long a, long b) { return a == b ? 1L : 0L; }},
    {"!=", 3, [](long a, long b) { return a != b ? 1L : 0L; }},
    {"<=", 4, [](long a, long b) { return a <= b ? 1L : 0L; }},
    {">=", 4, [](long a, long b) { return a >= b ? 1L : 0L; }},
    {"<", 4, [](long a, long b) { return a < b ? 1L : 0L; }},
    {">", 4, [](long a, long b) { return a > b ? 1L : 0L; }},
    {"%", 5, [](long a, long b) { return b > 0 ? a % b : 0L; }},
}};

class RuleReader {
public:
  RuleReader(std::string_view rule, long count) : rest_(rule), count_(count) {}

  long choice() {
    const long condition = operation(1);
    if (!take("?")) return condition;
    const long if_true = choice();
    take(":");
    const long if_false = choice();
    return condition != 0 ? if_true : if_false;
  }

private:
  bool take(std::string_view sign) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
    const bool is_next = rest_.starts_with(sign);
    if (is_next) rest_.remove_prefix(sign.size());
    return is_next;
  }

  long operation(int lowest_rank) {
    long value = operand();
    while (true) {
      const auto* next = std::ranges::find_if(operators, [&](const Operator& each) {
        return each.rank >= lowest_rank && take(each.sign);
      });
      if (next == operators.end()) return value;
      value = next->apply(value, operation(next->rank + 1));
    }
  }

  long operand() {
    if (take("n")) return count_;
    if (take("!")) return operand() == 0 ? 1 : 0;
    long value = 0;
    if (take("(")) {
      value = choice();
      take(")");
    } else {
      const char* start = rest_.data();
      rest_.remove_prefix(std::from_chars(start, start + rest_.size(), value).ptr - start);
    }
    return value;
  }

  std::string_view rest_;
  long count_;
};

}  // namespace

std::size_t plural_form(std::string_view rule, long count) {
  // The limit bounds the recursion. Arabic's rule, the longest, has about 100 characters.
  constexpr std::size_t longest = 500;
  return RuleReader(rule.substr(0, longest), std::abs(count)).choice();
}

}  // namespace ludo
