#include "app/cli/completers.hpp"

#include <utility>

#include "base/text/translate.hpp"
#include "bots/built_in.hpp"
#include "empires/ui/words/story.hpp"
#include "game/config/saved_rules.hpp"
#include "game/config/settings.hpp"
#include "rules/options.hpp"

namespace ludo {
namespace {

Completions complete_values(const Option& option, std::string_view typed) {
  std::vector<Completion> values;
  values.reserve(option.words.size() + 1);
  for (const std::string& word : option.words) values.push_back({word});
  if (option.arity == Arity::any && typed.find(',') == std::string_view::npos)
    values.push_back({"none"});
  return option.is_list() ? completing_list(values)(typed) : Completions{values};
}

Completer completing_seats_of(std::vector<Completion> seats,
                              const std::vector<std::string>& extra_words) {
  for (const std::string& word : extra_words) seats.push_back({word});
  seats.push_back({"empty"});
  return completing_list(std::move(seats));
}

Completer completer_for_setting(std::string_view key) {
  if (key == "rules") return complete_rules;
  return key == "seats" ? completing_seats({"human"}) : completing_words(setting_words(key));
}

}  // namespace

Completer completing_words(std::span<const std::string_view> words) {
  return [words](std::string_view) {
    Completions completions;
    for (const std::string_view word : words) completions.words.push_back({std::string(word)});
    return completions;
  };
}

Completer completing_list(std::vector<Completion> items) {
  return [items = std::move(items)](std::string_view typed) {
    return with_prefix(typed.substr(0, typed.rfind(',') + 1), {items});
  };
}

Completer completing_seats(const std::vector<std::string>& extra_words) {
  return completing_seats_of(complete_bots("").words, extra_words);
}

Completer completing_empires_seats(const std::vector<std::string>& extra_words) {
  using enum empires::BotLevel;
  std::vector<Completion> seats;
  for (const auto level : {random, medium, hard})
    seats.push_back({std::string(word_of(level)), bot_blurb(level)});
  return completing_seats_of(std::move(seats), extra_words);
}

Completions complete_files(std::string_view /*typed*/) {
  return {.files = true};
}

Completions complete_rules(std::string_view /*typed*/) {
  Completions completions{.files = true};
  for (const auto& [name, summary] : all_rules_names())
    completions.words.push_back({name, summary});
  return completions;
}

Completions complete_bots(std::string_view /*typed*/) {
  Completions completions;
  for (const BotKind& kind : all_bots())
    completions.words.push_back({std::string(kind.name), translated(kind.blurb)});
  return completions;
}

Completions complete_house_rules(std::string_view typed) {
  const std::size_t value = typed.find('=') + 1;
  if (const Option* option = value > 0 ? find_option(typed.substr(0, value - 1)) : nullptr)
    return with_prefix(typed.substr(0, value), complete_values(*option, typed.substr(value)));
  Completions completions;
  for (const Option& option : all_options())
    completions.words.push_back({std::string(option.name) + "=", translated(option.help)});
  return completions;
}

Completions complete_settings(std::string_view typed) {
  Completions completions;
  for (const std::string& key : setting_keys()) {
    const std::string prefix = key + "=";
    if (typed.starts_with(prefix))
      return with_prefix(prefix, completer_for_setting(key)(typed.substr(prefix.size())));
    completions.words.push_back({prefix});
  }
  return completions;
}

Completions with_prefix(std::string_view prefix, Completions completions) {
  for (Completion& completion : completions.words) completion.word.insert(0, prefix);
  return completions;
}

}  // namespace ludo
