// The only file that includes CLI11, which is slow to compile.
#include "app/command_line.hpp"

#include <algorithm>
#include <memory>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "app/command_table.hpp"
#include "app/completion.hpp"
#include "app/output.hpp"
#include "base/suggest.hpp"
#include "base/text.hpp"
#include "base/translate.hpp"

namespace ludo {
namespace {

/// Shows an option as "--name VALUE", without CLI11's notes on types and counts.
class HelpFormatter final : public CLI::Formatter {
public:
  HelpFormatter() {
    column_width(column);
    label("Usage", tr("Usage"));
    label("OPTIONS", tr("OPTIONS"));
    label("SUBCOMMAND", tr("COMMAND"));
    label("Positionals", tr("Arguments"));
  }

  std::string make_option_opts(const CLI::Option* option) const override {
    const std::string value = option->get_type_name();
    return option->get_positional() || value.empty() ? "" : " " + value;
  }

  std::string make_option_desc(const CLI::Option* option) const override {
    return fmt::to_string(fmt::join(wrapped(option->get_description(), text_width - column), "\n"));
  }

private:
  static constexpr int column = 24;
};

CLI::Option* add_flag(CLI::App& command, const Flag& flag) {
  using enum Flag::Values;
  if (flag.values == none)
    return command.add_flag_callback(flag.name, [&flag] { flag.take(""); }, flag.help);
  const auto take_all = [&flag](const CLI::results_t& values) {
    std::ranges::for_each(values, flag.take);
    return true;
  };
  CLI::Option* option = command.add_option(flag.name, CLI::callback_t(take_all), flag.help)
                            ->type_name(flag.value_name);
  if (flag.values != repeated) return option->take_last()->expected(flag.values == one ? 1 : 0, 1);
  return option->expected(1, CLI::detail::expected_max_vector_size)
      ->allow_extra_args(flag.is_positional());
}

void add_flags(CLI::App& app, const Command& command) {
  app.get_help_ptr()->group(tr("Options"));
  for (const Flag& flag : command.flags)
    add_flag(app, flag)->group(flag.help.empty() ? "" : tr("Options"));
}

class CommandLine {
public:
  explicit CommandLine(const CommandTable& table)
      : table_(table), app_(table.menu.help, table.menu.name) {
    app_.formatter(std::make_shared<HelpFormatter>());
    app_.set_help_flag("-h,--help", tr("Show this help."));
    app_.set_version_flag("--version", "ludo " LUDO_VERSION, tr("Show the version."))
        ->group(tr("Options"));
    // We name what is left over ourselves, with the nearest valid word.
    app_.allow_extras();
    app_.require_subcommand(0, 1);
    add_flags(app_, table.menu);
    for (const Command& command : table.commands) {
      CLI::App& parent = command.parent().empty() ? app_ : *app_.get_subcommand(command.parent());
      add_flags(*parent.add_subcommand(command.word(), command.help)->group(command.group),
                command);
    }
    app_.footer(tr("With no command, the menu opens. \"ludo COMMAND --help\" says more."));
  }

  Result<> run(int argc, char** argv) {
    try {
      app_.parse(argc, argv);
    } catch (const CLI::CallForHelp&) {
      return print(app_.help());
    } catch (const CLI::CallForVersion& version) {
      return print(std::string(version.what()) + "\n");
    } catch (const CLI::ParseError& error) {
      return bad_input(describe(error, argv[argc - 1]));
    }
    if (const auto extras = app_.remaining(true); !extras.empty()) {
      return bad_input(describe_extra(extras.front()));
    }
    return chosen().run();
  }

private:
  const Command& chosen() const {
    const auto typed = app_.get_subcommands();
    if (typed.empty()) return table_.menu;
    std::string name = typed.front()->get_name();
    for (const CLI::App* under : typed.front()->get_subcommands()) name += " " + under->get_name();
    return *std::ranges::find(table_.commands, name, &Command::name);
  }

  std::string describe(const CLI::ParseError& error, const std::string& last_word) const {
    const auto flag = std::ranges::find(chosen().flags, last_word, &Flag::name);
    if (flag != chosen().flags.end() && error.get_name() == "ArgumentMismatch") {
      return tr("{option} needs a value: {value}", "option"_a = last_word,
                "value"_a = flag->value_name);
    }
    return tr("the arguments can't be read: {cause}", "cause"_a = cut_to(error.what(), 120));
  }

  std::string describe_extra(const std::string& word) const {
    if (word.starts_with('-')) return describe_unknown_option(word.substr(0, word.find('=')));
    std::vector<std::string> names;
    for (const Command* command : table_.commands_under(chosen())) names.push_back(command->word());
    if (&chosen() != &table_.menu && !nearest_word(word, names)) {
      return tr("{word} was not expected; see \"ludo {command} --help\"",
                "word"_a = in_quotes(word), "command"_a = chosen().name);
    }
    if (word == "help" || word == "version") names = {"--" + word};
    return tr("unknown command {word}; {cure}", "word"_a = in_quotes(word),
              "cure"_a = cure_for(word, names));
  }

  std::string describe_unknown_option(const std::string& word) const {
    const bool is_menu = &chosen() == &table_.menu;
    for (const Command& command : table_.commands) {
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
              "cure"_a = cure_for(word, names));
  }

  const CommandTable& table_;
  CLI::App app_;
};

}  // namespace

Result<> run_command_line(int argc, char** argv) {
  const CommandTable table = command_table();
  if (argc > 1 && argv[1] == completion_command)
    return print(completions(table, std::vector<std::string>(argv + 2, argv + argc)));
  return CommandLine(table).run(argc, argv);
}

}  // namespace ludo
