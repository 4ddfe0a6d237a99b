#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/formats/json.hpp"
#include "rules/options.hpp"

namespace ludo {

/// Gathers option values from flags and files, and says in words what is wrong with a value.
/// Options may contradict each other until all are set.
class RulesBuilder {
public:
  explicit RulesBuilder(const Rules& base) : rules_(base) {}

  /// `place` says where the value was written, for errors now and in finish().
  Result<> set(std::string_view key, std::string_view text, const std::string& place);
  Result<> set(std::string_view key, std::span<const std::string> words, const std::string& place);

  /// set_json and set_all take values as rules_json writes them.
  Result<> set_json(std::string_view key, const ParsedJson& value);
  Result<> set_all(const ParsedJson& options);

  /// An option that was never set, if there is one. The added options may be missing, but only all
  /// together.
  const Option* first_unset() const;
  Result<Rules> finish() const;

private:
  struct Origin {
    const Option* option;
    std::string place;
  };

  template <typename Value>
  Result<> set_value(std::string_view key, const Value& value, const std::string& place);

  Rules rules_;
  std::vector<Origin> origins_;
};

/// The rules that these options go on top of. Whole rules may lack the added options, and then mean
/// the defaults of those, whatever `base` has.
Rules base_under(const ParsedJson& options, const Rules& base);

/// The values that an option takes, in words: "1 to 4", "forbid or bounce".
std::string accepted_values(const Option& option);

}  // namespace ludo
