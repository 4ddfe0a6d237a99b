// Only .cpp files include this: it is slow to compile.
#pragma once

#include <string>
#include <vector>

#include "game/json_fields.hpp"
#include "game/rules_builder.hpp"

namespace ludo {

/// Sets an option from its value as rules_json writes it.
inline Result<> set_from_json(RulesBuilder& builder, const std::string& key,
                              const nlohmann::json& value) {
  std::vector<std::string> words;
  const auto add = [&](const nlohmann::json& item) {
    words.push_back(json_word(item).value_or(item.type_name()));
  };
  if (value.is_array()) {
    for (const nlohmann::json& item : value) add(item);
  } else {
    add(value);
  }
  return builder.set(key, words, "");
}

inline Result<> set_all_from_json(RulesBuilder& builder, const nlohmann::json& options) {
  for (const auto& [key, value] : options.items()) {
    if (auto done = set_from_json(builder, key, value); !done) return done;
  }
  return {};
}

}  // namespace ludo
