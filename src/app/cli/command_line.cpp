// The only file that includes CLI11, which is slow to compile.
#include "app/cli/command_line.hpp"

#include <algorithm>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "app/cli/command.hpp"
#include "app/cli/completion.hpp"
#include "app/cli/help.hpp"
#include "app/commands/all_commands.hpp"
#include "base/text/suggest.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "session/output.hpp"

namespace ludo {
namespace {

void add_flag(CLI::App& command, const Flag& flag) {
  using enum Flag::Values;
  // CLI11 refuses a name such as HOST:PORT. No command has two arguments without dashes.
  const std::string name = flag.is_positional() ? "ARGUMENT" : flag.name;
  if (flag.values == none) {
    // In the order typed, so that the later of --ascii and --no-ascii counts.
    command.add_flag_callback(name, [&flag] { flag.take(""); })->trigger_on_parse();
  } else if (flag.values == repeated) {
    command.add_option(name)->take_all()->allow_extra_args(flag.is_positional())->each(flag.take);
  } else {
    CLI::Option* option = command.add_option_function<std::string>(name, flag.take)->take_last();
    if (flag.values == optional) option->expected(0, 1)->default_str("");
  }
}

void add_flags(CLI::App& app, const Command& command) {
  for (const Flag& flag : command.flags) add_flag(app, flag);
}

class CommandLine {
public:
  explicit CommandLine(const CommandList& commands) : commands_(commands) {
    app_.set_version_flag("--version", LUDO_VERSION);
    // We name what is left over ourselves, with the nearest valid word.
    app_.allow_extras();
    app_.require_subcommand(0, 1);
    add_flags(app_, commands.menu);
    for (const Command& command : commands.all) {
      CLI::App& parent = command.parent().empty() ? app_ : *app_.get_subcommand(command.parent());
      add_flags(*parent.add_subcommand(command.word()), command);
    }
  }

  Result<> run(int argc, char** argv) {
    Result<> parsed;
    try {
      app_.parse(argc, argv);
    } catch (const CLI::CallForHelp&) {
      return print(help_text(commands_, chosen()));
    } catch (const CLI::CallForVersion&) {
      return print("ludo " LUDO_VERSION "\n");
    } catch (const CLI::ParseError& error) {
      parsed = bad_input(
          tr("the arguments can't be read: {cause}", "cause"_a = cut_to(error.what(), 120)));
    }
    if (const Flag* flag = flag_without_value({argv, argv + argc})) {
      return bad_input(tr("{option} needs a value: {value}", "option"_a = flag->name,
                          "value"_a = flag->value_name));
    }
    if (!parsed) return parsed;
    for (const std::string& extra : app_.remaining(true)) {
      if (extra != "--") return bad_input(describe_extra(extra));
    }
    const auto parent = std::ranges::find(commands_.all, chosen().parent(), &Command::name);
    return (parent != commands_.all.end() ? parent->before_subcommand() : Result<>())
        .and_then(chosen().run);
  }

private:
  const Command& chosen() const {
    const auto typed = app_.get_subcommands();
    if (typed.empty()) return commands_.menu;
    std::string name = typed.front()->get_name();
    for (const CLI::App* under : typed.front()->get_subcommands()) name += " " + under->get_name();
    return *std::ranges::find(commands_.all, name, &Command::name);
  }

  /// CLI11 would take the next flag for a missing value, as when a shell's variable was empty.
  const Flag* flag_without_value(const std::vector<std::string>& words) const {
    using enum Flag::Values;
    for (std::size_t i = 0; i < words.size() && words[i] != "--"; ++i) {
      const bool has_value =
          i + 1 < words.size() && !words[i + 1].starts_with("--") && words[i + 1] != "-h";
      for (const Flag& flag : chosen().flags) {
        if (flag.is_positional() || flag.values == none) continue;
        const bool lacks_value = words[i] == flag.name && !has_value && flag.values != optional;
        if (lacks_value || words[i] == flag.name + "=") return &flag;
      }
    }
    return nullptr;
  }

  std::string describe_extra(const std::string& word) const {
    if (word.starts_with('-')) return describe_unknown_option(word.substr(0, word.find('=')));
    std::vector<std::string> names;
    for (const Command* command : commands_.under(chosen())) names.push_back(command->word());
    if (&chosen() != &commands_.menu && !nearest_word(word, names)) {
      return tr("{word} was not expected; see \"ludo {command} --help\"",
                "word"_a = in_quotes(word), "command"_a = chosen().name);
    }
    if (word == "help" || word == "version") names = {"--" + word};
    return tr("unknown command {word}; {cure}", "word"_a = in_quotes(word),
              "cure"_a = suggestion_for(word, names));
  }

  std::string describe_unknown_option(const std::string& word) const {
    const bool is_menu = &chosen() == &commands_.menu;
    for (const Command& command : commands_.all) {
      if ((is_menu || &command == &chosen()) &&
          std::ranges::count(command.flags, word, &Flag::name) > 0) {
        return tr("{option} goes after a command, such as \"ludo {command}\"", "option"_a = word,
                  "command"_a = command.name);
      }
    }
    std::vector<std::string> names{"--help"};
    if (is_menu) names.emplace_back("--version");
    for (const Flag& flag : chosen().flags) {
      if (!flag.is_positional() && !flag.help.empty()) names.push_back(flag.name);
    }
    return tr("unknown option {word}; {cure}", "word"_a = in_quotes(word),
              "cure"_a = suggestion_for(word, names));
  }

  const CommandList& commands_;
  CLI::App app_;
};

}  // namespace

Result<> run_command_line(int argc, char** argv) {
  DisplayArguments display;
  const CommandList commands = all_commands(display);
  if (argc > 1 && argv[1] == completion_command)
    return print(completion_lines(commands, std::vector<std::string>(argv + 2, argv + argc)));
  return CommandLine(commands).run(argc, argv);
}

}  // namespace ludo
