#include "app/cli/completion.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"

namespace ludo {
namespace {

const Flag* flag_called(const Command& command, std::string_view name) {
  const auto found = std::ranges::find(command.flags, name, &Flag::name);
  return found != command.flags.end() && !found->is_positional() ? &*found : nullptr;
}

Completions completions_for(const Flag& flag, std::string_view typed) {
  return flag.complete ? flag.complete(typed) : Completions{};
}

Completions complete_flags(const Command& command) {
  Completions completions{{{"--help", tr("Show this help.")}}};
  for (const Flag& flag : command.flags) {
    if (!flag.is_positional() && !flag.help.empty())
      completions.words.push_back({flag.name, flag.help});
  }
  return completions;
}

/// What the words before the one being typed have selected.
struct ParseState {
  const Command* command;
  const Flag* awaits_value = nullptr;
  bool has_argument = false;
};

ParseState parse_state_after(const CommandList& commands, std::span<const std::string> words) {
  ParseState state{&commands.menu};
  for (const std::string& word : words) {
    const Flag* flag = flag_called(*state.command, word);
    const auto under = commands.under(*state.command);
    const auto named = std::ranges::find(under, word, &Command::word);
    if (word.starts_with('-') || state.awaits_value != nullptr) {
      state.awaits_value = flag != nullptr && flag->values != Flag::Values::none ? flag : nullptr;
    } else if (named != under.end()) {
      state.command = *named;
    } else {
      state.has_argument = true;
    }
  }
  return state;
}

Completions completions_at(const CommandList& commands, const ParseState& state,
                           std::string_view typed) {
  const Command& command = *state.command;
  const std::size_t value = typed.find('=') + 1;
  if (const Flag* flag = value > 0 ? flag_called(command, typed.substr(0, value - 1)) : nullptr)
    return with_prefix(typed.substr(0, value), completions_for(*flag, typed.substr(value)));
  if (typed.starts_with('-')) {
    Completions completions = complete_flags(command);
    if (&command == &commands.menu)
      completions.words.push_back({"--version", tr("Show the version.")});
    return completions;
  }
  if (state.awaits_value != nullptr) return completions_for(*state.awaits_value, typed);
  if (const auto under = commands.under(command); !under.empty()) {
    Completions completions;
    for (const Command* each : under) completions.words.push_back({each->word(), each->help});
    return completions;
  }
  const auto argument = std::ranges::find_if(command.flags, &Flag::is_positional);
  const bool takes_one = argument != command.flags.end() &&
                         (!state.has_argument || argument->values == Flag::Values::repeated);
  return takes_one ? completions_for(*argument, typed) : complete_flags(command);
}

}  // namespace

std::string completion_lines(const CommandList& commands, std::span<const std::string> words) {
  if (words.empty()) return {};
  const std::string& typed = words.back();
  const Completions completions =
      completions_at(commands, parse_state_after(commands, words.first(words.size() - 1)), typed);
  std::string text;
  for (const Completion& completion : completions.words) {
    if (completion.word.starts_with(typed))
      text += printable(completion.word) + "\t" + completion.help + "\n";
  }
  return completions.files ? text + ":files\n" : text;
}

}  // namespace ludo
