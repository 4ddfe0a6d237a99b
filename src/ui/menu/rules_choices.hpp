// The rules that a new game can be played by: the presets, and a player's own.
#pragma once

#include <string>
#include <vector>

#include "base/error.hpp"
#include "game/model/variant.hpp"

namespace ludo {

struct SavedRules {
  std::string name;
  Result<Rules> rules;  ///< or why their file can't be read
};

struct RulesChoice {
  std::string name;
  std::string summary;
  Result<Rules> rules;
  bool is_saved = false;
  bool is_preset = false;

  /// The rules must have been read.
  Variant variant() const { return is_preset ? Variant{name, *rules} : own_variant(name, *rules); }
};

class RulesChoices {
public:
  /// `suggested` is added, unless there are rules of its name.
  RulesChoices(const std::vector<SavedRules>& saved, const Variant& suggested);

  /// Replaces any rules of the same name.
  void add(const SavedRules& saved);

  const std::vector<RulesChoice>& all() const { return choices_; }
  /// The size of all() if there are no rules of that name.
  int index_of(const std::string& name) const;
  /// What a variant's rules were before any house rules.
  Rules base_of(const Variant& variant) const;

private:
  std::vector<RulesChoice> choices_;
};

}  // namespace ludo
