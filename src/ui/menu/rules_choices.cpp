#include "ui/menu/rules_choices.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "rules/presets.hpp"
#include "ui/words/option_words.hpp"

namespace ludo {
namespace {

std::string summary_of_own(const Rules& rules) {
  const Preset& nearest = nearest_preset(rules);
  if (nearest.rules == rules) return tr("The same as {preset}.", "preset"_a = nearest.name);
  return tr("Like {preset}. {changes}.", "preset"_a = nearest.name,
            "changes"_a = tell_changes(nearest.rules, rules));
}

}  // namespace

RulesChoices::RulesChoices(const std::vector<SavedRules>& saved, const Variant& suggested) {
  for (const Preset& preset : all_presets())
    choices_.push_back(
        {std::string(preset.name), translated(preset.summary), preset.rules, false, true});
  for (const SavedRules& each : saved) add(each);
  const int index = index_of(suggested.name);
  const RulesChoice own{suggested.name, summary_of_own(suggested.rules), suggested.rules};
  if (index == std::ssize(choices_)) choices_.push_back(own);
  if (suggested.shadows_built_in && choices_[index].is_preset) choices_[index] = own;
}

void RulesChoices::add(const SavedRules& saved) {
  const std::size_t index = index_of(saved.name);
  choices_.resize(std::max(choices_.size(), index + 1));
  choices_[index] = {saved.name,
                     saved.rules.map(summary_of_own).value_or(tr("This file can't be read.")),
                     saved.rules, true};
}

int RulesChoices::index_of(const std::string& name) const {
  const auto found = std::ranges::find(choices_, case_folded(name), [](const RulesChoice& choice) {
    return case_folded(choice.name);
  });
  return static_cast<int>(found - choices_.begin());
}

Rules RulesChoices::base_of(const Variant& variant) const {
  return choices_.at(index_of(variant.name)).rules.value_or(variant.rules);
}

}  // namespace ludo
