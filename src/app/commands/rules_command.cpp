#include "app/cli/help.hpp"
#include "app/commands/all_commands.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/config/rule_file.hpp"
#include "game/config/saved_rules.hpp"
#include "rules/options.hpp"
#include "session/output.hpp"
#include "ui/words/names.hpp"
#include "ui/words/rules_words.hpp"

namespace ludo {
namespace {

struct ShowRulesArguments {
  Argument name;
  RulesArguments rules;
  bool toml = false;
};

std::string prose(const std::string& text) {
  return paragraph(text, text_width);
}

std::string preset_list() {
  std::string text;
  for (const auto& [name, summary] : all_rules_names())
    text += definition(printable(name), summary, 11);
  return text + "\n" +
         prose(tr("\"ludo rules NAME\" explains one, and \"ludo play --rules NAME\" plays it."));
}

std::string explanation(const Variant& variant) {
  std::string text = prose(tr("How to play: {rules}", "rules"_a = variant_title(variant)));
  for (const std::string& sentences : explain_rules(variant.rules)) text += "\n" + prose(sentences);
  text += "\n" + prose(tr("The options, which --set KEY=VALUE changes:"));
  for (const Option& option : all_options()) {
    text += definition(fmt::format("  {}={}", option.name, option_text(variant.rules, option)),
                       translated(option.help), 30);
  }
  return text;
}

Result<> run_rules(const Argument& name, RulesArguments arguments, bool as_toml) {
  if (name && arguments.source)
    return bad_input(tr("give the rules once, with or without --rules"));
  if (name) arguments.source = name;
  if (!arguments.has_any() && !as_toml) return print(preset_list());
  return read_variant(arguments).and_then([&](const Variant& variant) {
    return print(as_toml ? rule_file_text(variant.rules) : explanation(variant));
  });
}

}  // namespace

Command rules_command(DisplayArguments& /*display*/) {
  const auto typed = std::make_shared<ShowRulesArguments>();
  Flags flags;
  flags.value("NAME", "", typed->name, tr("A preset or a rule file."), complete_rules);
  flags.rules(typed->rules);
  flags.flag("--toml", typed->toml, tr("Print the rules as a file to edit."));
  return {"rules", tr("List the presets, or explain one."), flags.list,
          [typed] { return run_rules(typed->name, typed->rules, typed->toml); }};
}

}  // namespace ludo
