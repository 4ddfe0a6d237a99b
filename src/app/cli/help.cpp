#include "app/cli/help.hpp"

#include "base/text/text.hpp"
#include "base/text/translate.hpp"

namespace ludo {
namespace {

std::string help_row(const std::string& name, const std::string& help) {
  return definition("  " + name, help, 24);
}

std::string help_heading(const std::string& title) {
  return "\n" + title + ":\n";
}

}  // namespace

std::string definition(const std::string& term, const std::string& text, int indent) {
  if (columns_of(term) < indent) return paragraph(text, text_width, padded(term, indent));
  return term + "\n" + paragraph(text, text_width, padded("", indent));
}

std::string help_text(const CommandList& commands, const Command& command) {
  const bool is_menu = &command == &commands.menu;
  std::string usage = fmt::format("{}: {}{} [{}]", tr("Usage"), is_menu ? "" : "ludo ",
                                  command.name, tr("OPTIONS"));
  std::string arguments;
  std::string options = help_row("-h,--help", tr("Show this help."));
  if (is_menu) options += help_row("--version", tr("Show the version."));
  for (const Flag& flag : command.flags) {
    if (flag.is_positional()) {
      usage += " [" + flag.name + (flag.values == Flag::Values::repeated ? "...]" : "]");
      arguments += help_row(flag.name, flag.help);
    } else if (!flag.help.empty()) {
      options +=
          help_row(flag.name + (flag.value_name.empty() ? "" : " ") + flag.value_name, flag.help);
    }
  }

  std::string listed;
  std::string group;
  for (const Command* under : commands.under(command)) {
    if (under->group != group) listed += help_heading(under->group);
    group = under->group;
    listed += help_row(under->word(), under->help);
  }
  if (!listed.empty()) usage += " [" + tr("COMMAND") + "]";

  std::string text = command.help + "\n" + usage + "\n";
  if (!arguments.empty()) text += help_heading(tr("Arguments")) + arguments;
  text += help_heading(tr("Options")) + options + listed;
  if (is_menu)
    text += "\n" + tr("With no command, the menu opens. \"ludo COMMAND --help\" says more.") + "\n";
  return text;
}

}  // namespace ludo
