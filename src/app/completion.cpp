#include "app/completion.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/translate.hpp"

namespace ludo {
namespace {

const Flag* flag_called(const Command& command, std::string_view name) {
  const auto found = std::ranges::find(command.flags, name, &Flag::name);
  return found != command.flags.end() && !found->is_positional() ? &*found : nullptr;
}

Offers offers_for(const Flag& flag, std::string_view typed) {
  return flag.offer ? flag.offer(typed) : Offers{};
}

Offers offer_flags(const Command& command) {
  Offers offers{{{"--help", tr("Show this help.")}}};
  for (const Flag& flag : command.flags) {
    if (!flag.is_positional() && !flag.help.empty()) offers.words.push_back({flag.name, flag.help});
  }
  return offers;
}

/// Where the words that are typed in full have led.
struct Spot {
  const Command* command;
  const Flag* awaits_value = nullptr;
  bool has_argument = false;
};

Spot spot_after(const CommandTable& table, std::span<const std::string> words) {
  Spot spot{&table.menu};
  for (const std::string& word : words) {
    const Flag* flag = flag_called(*spot.command, word);
    const auto under = table.commands_under(*spot.command);
    const auto named = std::ranges::find(under, word, &Command::word);
    if (word.starts_with('-') || spot.awaits_value != nullptr) {
      spot.awaits_value = flag != nullptr && flag->values != Flag::Values::none ? flag : nullptr;
    } else if (named != under.end()) {
      spot.command = *named;
    } else {
      spot.has_argument = true;
    }
  }
  return spot;
}

Offers offers_at(const CommandTable& table, const Spot& spot, std::string_view typed) {
  const Command& command = *spot.command;
  const std::size_t value = typed.find('=') + 1;
  if (const Flag* flag = value > 0 ? flag_called(command, typed.substr(0, value - 1)) : nullptr)
    return offers_after(typed.substr(0, value), offers_for(*flag, typed.substr(value)));
  if (typed.starts_with('-')) {
    Offers offers = offer_flags(command);
    if (&command == &table.menu) offers.words.push_back({"--version", tr("Show the version.")});
    return offers;
  }
  if (spot.awaits_value != nullptr) return offers_for(*spot.awaits_value, typed);
  if (const auto under = table.commands_under(command); !under.empty()) {
    Offers offers;
    for (const Command* each : under) offers.words.push_back({each->word(), each->help});
    return offers;
  }
  const auto argument = std::ranges::find_if(command.flags, &Flag::is_positional);
  const bool takes_one = argument != command.flags.end() &&
                         (!spot.has_argument || argument->values == Flag::Values::repeated);
  return takes_one ? offers_for(*argument, typed) : offer_flags(command);
}

}  // namespace

std::string completions(const CommandTable& table, std::span<const std::string> words) {
  if (words.empty()) return {};
  const std::string& typed = words.back();
  const Offers offers = offers_at(table, spot_after(table, words.first(words.size() - 1)), typed);
  std::string text;
  for (const Offer& offer : offers.words) {
    if (offer.word.starts_with(typed)) text += printable(offer.word) + "\t" + offer.help + "\n";
  }
  return offers.files ? text + ":files\n" : text;
}

}  // namespace ludo
