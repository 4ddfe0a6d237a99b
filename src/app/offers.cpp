#include "app/offers.hpp"

#include <utility>

#include "base/translate.hpp"
#include "bots/built_in.hpp"
#include "empires/ui/words/story.hpp"
#include "game/saved_rules.hpp"
#include "game/settings.hpp"
#include "rules/options.hpp"
#include "rules/presets.hpp"

namespace ludo {
namespace {

Offers offer_values(const Option& option, std::string_view typed) {
  std::vector<Offer> values;
  values.reserve(option.words.size() + 1);
  for (const std::string& word : option.words) values.push_back({word});
  if (option.arity == Arity::any && typed.find(',') == std::string_view::npos)
    values.push_back({"none"});
  return option.is_list() ? offering_list(values)(typed) : Offers{values};
}

Offerer offerer_for_setting(std::string_view key) {
  if (key == "rules") return offer_rules;
  return key == "seats" ? offering_seats({"human"}) : offering(setting_words(key));
}

}  // namespace

Offerer offering(std::span<const std::string_view> words) {
  return [words](std::string_view) {
    Offers offers;
    for (const std::string_view word : words) offers.words.push_back({std::string(word)});
    return offers;
  };
}

Offerer offering_list(std::vector<Offer> items) {
  return [items = std::move(items)](std::string_view typed) {
    return offers_after(typed.substr(0, typed.rfind(',') + 1), {items});
  };
}

Offerer offering_seats(const std::vector<std::string>& people) {
  std::vector<Offer> seats = offer_bots("").words;
  for (const std::string& word : people) seats.push_back({word});
  seats.push_back({"empty"});
  return offering_list(std::move(seats));
}

Offerer offering_empires_seats(const std::vector<std::string>& others) {
  using enum empires::BotLevel;
  std::vector<Offer> seats;
  for (const auto level : {random, medium, hard})
    seats.push_back({std::string(word_of(level)), bot_blurb(level)});
  for (const std::string& word : others) seats.push_back({word});
  seats.push_back({"empty"});
  return offering_list(std::move(seats));
}

Offers offer_files(std::string_view /*typed*/) {
  return {.files = true};
}

Offers offer_rules(std::string_view /*typed*/) {
  Offers offers{.files = true};
  for (const Preset& preset : all_presets())
    offers.words.push_back({std::string(preset.name), translated(preset.summary)});
  for (const std::string& name : saved_rules_names())
    offers.words.push_back({name, tr("Your own rules.")});
  return offers;
}

Offers offer_bots(std::string_view /*typed*/) {
  Offers offers;
  for (const BotKind& kind : all_bots())
    offers.words.push_back({std::string(kind.name), translated(kind.blurb)});
  return offers;
}

Offers offer_house_rules(std::string_view typed) {
  const std::size_t value = typed.find('=') + 1;
  if (const Option* option = value > 0 ? find_option(typed.substr(0, value - 1)) : nullptr)
    return offers_after(typed.substr(0, value), offer_values(*option, typed.substr(value)));
  Offers offers;
  for (const Option& option : all_options())
    offers.words.push_back({std::string(option.name) + "=", translated(option.help)});
  return offers;
}

Offers offer_settings(std::string_view typed) {
  Offers offers;
  for (const std::string& key : setting_keys()) {
    const std::string lead = key + "=";
    if (typed.starts_with(lead))
      return offers_after(lead, offerer_for_setting(key)(typed.substr(lead.size())));
    offers.words.push_back({lead});
  }
  return offers;
}

Offers offers_after(std::string_view lead, Offers offers) {
  for (Offer& offer : offers.words) offer.word.insert(0, lead);
  return offers;
}

}  // namespace ludo
