// The only file that includes CLI11, which is slow to compile.
#include "app/command_line.hpp"

#include <functional>
#include <map>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "app/commands.hpp"
#include "app/output.hpp"
#include "base/suggest.hpp"
#include "base/text.hpp"
#include "base/translate.hpp"
#include "game/seats.hpp"
#include "online/server/limits.hpp"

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
    return fmt::to_string(fmt::join(wrapped(option->get_description(), 79 - column), "\n"));
  }

private:
  static constexpr int column = 24;
};

CLI::Option* add_value(CLI::App& command, const std::string& name, const char* value_name,
                       Argument& argument, const std::string& help) {
  return command
      .add_option_function<std::string>(
          name, [&argument](const std::string& value) { argument = value; }, help)
      ->type_name(value_name)
      ->take_last();
}

/// Adds "--NAME", and "--no-NAME" to override a setting.
void add_switch(CLI::App& command, const std::string& name, std::optional<bool>& value,
                const std::string& help) {
  command.add_flag_callback("--" + name, [&value] { value = true; }, help);
  command.add_flag_callback(
      "--no-" + name, [&value] { value = false; }, tr("Don't, whatever the settings say."));
}

void add_rules_options(CLI::App& command, RulesArguments& arguments) {
  add_value(command, "--rules", "NAME|FILE", arguments.source,
            tr("A preset or a rule file. The default is classic."));
  command
      .add_option("--set", arguments.house_rules, tr("A house rule on top. It may be repeated."))
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
}

void add_display_options(CLI::App& command, DisplayArguments& arguments) {
  add_value(command, "--speed", "SPEED", arguments.speed,
            tr("One of slow, normal, fast and instant."));
  add_value(command, "--theme", "NAME", arguments.theme,
            tr("One of default, light, colour-blind and mono."));
  add_switch(command, "ascii", arguments.ascii, tr("Draw with ASCII characters only."));
  add_switch(command, "plain", arguments.plain,
             tr("Go line by line, for screen readers and pipes."));
}

void add_bot_options(CLI::App& command, BotArguments& arguments) {
  command
      .add_option("--bot", arguments.commands,
                  tr("Give an outside program a name for --seats. It may be repeated."))
      ->type_name("NAME=COMMAND")
      ->allow_extra_args(false);
  add_value(command, "--bot-timeout", "SECONDS", arguments.timeout,
            tr("How long it may take to answer. The default is 5."));
  add_value(command, "--bot-log", "FILE", arguments.log,
            tr("Add the exchange and its standard error to this file."));
}

void add_threads_option(CLI::App& command, Argument& argument) {
  add_value(command, "--threads", "N", argument,
            tr("The default is one for each core. The result is the same."));
}

void add_arena_options(CLI::App& command, ArenaArguments& arguments) {
  add_value(
      command, "--seats", "A,B[,C[,D]]", arguments.seats,
      tr("The bots, such as hard,medium or hard:ours.net,hard. They move on a seat with each game."));
  add_value(command, "--games", "N", arguments.games, tr("How many to play."));
  add_rules_options(command, arguments.rules);
  add_value(command, "--seed", "N", arguments.seed, tr("Fix the dice and the bots' choices."));
  add_value(command, "--position", "TEXT", arguments.position, tr("Start from this position."));
  add_threads_option(command, arguments.threads);
  add_value(command, "--save-games", "DIR", arguments.save_games,
            tr("Keep every game in this folder, for replays."));
  command.add_flag("--json", arguments.json, tr("Print the results as JSON."));
  add_bot_options(command, arguments.bots);
}

void add_train_options(CLI::App& command, TrainArguments& arguments) {
  add_value(command, "--out", "FILE", arguments.out, tr("The new file for the net."));
  add_rules_options(command, arguments.rules);
  add_value(command, "--players", "N", arguments.players, tr("2, 3 or 4. The default is 4."));
  command.add_flag("--all-round", arguments.all_round,
                   tr("Learn all house rules and numbers of players, on the board of --rules."));
  add_value(command, "--games", "N", arguments.games,
            tr("How many to learn from. The default is 50000."));
  add_value(command, "--from", "FILE|built-in", arguments.from,
            tr("Start from that net, or the nearest built-in one, and not from nothing."));
  add_value(command, "--seed", "N", arguments.seed, tr("Fix the dice and the first weights."));
  add_threads_option(command, arguments.threads);
  command.add_flag("--resume", arguments.resume, tr("Go on from the last checkpoint."));
}

void add_keeping_options(CLI::App& command, PlayArguments& play) {
  add_value(command, "--save", "FILE", play.save, tr("Keep the game in this new file."));
  add_value(command, "--resume", "[FILE]", play.resume,
            tr("Go on with that game, or the latest unfinished one."))
      ->expected(0, 1);
  add_switch(command, "tutor", play.tutor, tr("Stop a person before a blunder."));
}

void add_play_options(CLI::App& command, PlayArguments& arguments) {
  add_value(
      command, "--seats", "A,B[,C[,D]]", arguments.seats,
      tr("Who plays red, green, yellow and blue: {seats}. Two seats are red and yellow. For a net of your own, give hard:FILE or expert:FILE.",
         "seats"_a = list_with_or(seat_words())));
  add_rules_options(command, arguments.rules);
  add_value(command, "--seed", "N", arguments.seed, tr("Fix the dice and the bots' choices."));
  add_value(command, "--position", "TEXT", arguments.position, tr("Start from this position."));
  add_value(command, "--dice", "auto|manual", arguments.dice,
            tr("With manual, you throw a real die and type it in."));
  add_keeping_options(command, arguments);
  command.add_flag("--copy", arguments.copy, tr("With --resume, go on from a copy."));
  add_value(command, "--try-again", "ROLL", arguments.try_again,
            tr("With --resume, practise from that roll of the game, counted from 1."));
  add_bot_options(command, arguments.bots);
}

void add_listen_options(CLI::App& command, ListenArguments& arguments) {
  add_value(command, "--listen", "ADDRESS", arguments.address,
            tr("Take connections only there, such as 127.0.0.1. The default is every network."));
  add_value(command, "--port", "N", arguments.port,
            tr("The default is {port}, and 0 takes any that is free.", "port"_a = usual_port));
}

void add_table_options(CLI::App& command, PlayArguments& play, TermsArguments& terms) {
  add_value(
      command, "--seats", "A,B[,C[,D]]", play.seats,
      tr("As for play, with remote for each seat that others may take. The game then starts once they are taken."));
  add_rules_options(command, play.rules);
  add_value(command, "--position", "TEXT", play.position, tr("Start from this position."));
  command.add_option("--allow", terms.allow, tr("Allow hints, undo, or both."))
      ->type_name("hints,undo")
      ->allow_extra_args(false);
  add_value(command, "--wait", "SECONDS", terms.wait,
            tr("How long until a bot plays for someone who is away. The default is {seconds}.",
               "seconds"_a = Terms{}.wait));
}

void add_host_options(CLI::App& command, HostArguments& arguments) {
  add_listen_options(command, arguments.listen);
  add_value(command, "--code", "CODE", arguments.code,
            tr("What others must know to come. By default one is made up."));
  add_value(command, "--name", "NAME", arguments.name, tr("Your name, if there is no --seats."));
  add_table_options(command, arguments.play, arguments.terms);
  add_keeping_options(command, arguments.play);
  add_bot_options(command, arguments.play.bots);
  // They are not in the help, and are there to be refused with the reason.
  add_value(command, "--seed", "N", arguments.play.seed, "")->group("");
  add_value(command, "--dice", "auto", arguments.play.dice, "")->group("");
}

void add_join_options(CLI::App& command, JoinArguments& arguments) {
  add_value(command, "HOST:PORT", "", arguments.address,
            tr("The address that the host's screen shows."));
  add_value(command, "--code", "CODE", arguments.code, tr("The table's code."));
  command
      .add_option("--name", arguments.names,
                  tr("Your name. Repeat it for more people at this keyboard."))
      ->type_name("NAME")
      ->allow_extra_args(false);
  command.add_flag("--watch", arguments.watches, tr("Take no seat."));
  add_keeping_options(command, arguments.play);
  command.add_flag("--open", arguments.opens,
                   tr("Open a table of your own on a server. The next six options are for that."));
  add_table_options(command, arguments.play, arguments.terms);
}

void add_serve_options(CLI::App& command, ServeArguments& arguments) {
  const auto add_limit = [&](const char* name, Argument& argument, int usual) {
    add_value(command, name, "N", argument, tr("The default is {count}.", "count"_a = usual));
  };
  add_listen_options(command, arguments.listen);
  add_limit("--max-tables", arguments.tables, Limits{}.tables);
  add_limit("--max-connections", arguments.connections, Limits{}.connections);
  add_limit("--max-per-address", arguments.per_address, Limits{}.per_address);
}

std::string saved_game_help() {
  return tr("A saved game. The default is the one last played.");
}

std::vector<std::string> long_options(const CLI::App& command) {
  std::vector<std::string> names;
  for (const CLI::Option* option : command.get_options()) {
    for (const std::string& name : option->get_lnames()) names.push_back("--" + name);
  }
  return names;
}

class CommandLine {
public:
  CommandLine() {
    app_.formatter(std::make_shared<HelpFormatter>());
    app_.option_defaults()->group(tr("Options"));
    app_.set_help_flag("-h,--help", tr("Show this help."));
    app_.set_version_flag("--version", "ludo " LUDO_VERSION, tr("Show the version."));
    // We name what is left over ourselves, with the nearest valid word.
    app_.allow_extras();
    app_.require_subcommand(0, 1);
    add_display_options(app_, display_);
    add_commands_for_players();
    add_commands_for_the_network();
    add_commands_for_saved_games();
    add_commands_for_the_coach();
    add_commands_for_bot_writers();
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
    return &chosen() == &app_ ? menu_command(display_) : actions_.at(&chosen())();
  }

private:
  CLI::App& add_command(const std::string& name, const std::string& group, const std::string& help,
                        std::function<Result<>()> action) {
    CLI::App* command = app_.add_subcommand(name, help)->group(group);
    actions_[command] = std::move(action);
    return *command;
  }

  void add_commands_for_players() {
    const std::string group = tr("Commands for players");
    CLI::App& play = add_command("play", group, tr("Play a game."),
                                 [this] { return play_command(play_, display_); });
    add_play_options(play, play_);
    add_display_options(play, display_);

    CLI::App& rules = add_command("rules", group, tr("List the presets, or explain one."),
                                  [this] { return rules_command(rules_name_, rules_, as_toml_); });
    add_value(rules, "NAME", "", rules_name_, tr("A preset or a rule file."));
    add_rules_options(rules, rules_);
    rules.add_flag("--toml", as_toml_, tr("Print the rules as a file to edit."));

    add_command("settings", group, tr("Show the settings, or change some."), [this] {
      return settings_command(changes_);
    }).add_option("CHANGE", changes_, tr("KEY=VALUE, such as speed=fast."));
  }

  void add_commands_for_the_network() {
    const std::string group = tr("Commands for players");
    CLI::App& host = add_command("host", group, tr("Open a table for friends on other machines."),
                                 [this] { return host_command(host_, display_); });
    add_host_options(host, host_);
    add_display_options(host, display_);

    CLI::App& join = add_command("join", group, tr("Play or watch at a table on another machine."),
                                 [this] { return join_command(join_, display_); });
    add_join_options(join, join_);
    add_display_options(join, display_);

    add_serve_options(add_command("serve", group, tr("Run many tables, with no screen."),
                                  [this] { return serve_command(serve_); }),
                      serve_);
  }

  void add_commands_for_saved_games() {
    const std::string group = tr("Commands for players");
    add_command("games", group, tr("List the saved games, the latest first."), games_command);

    CLI::App& replay = add_command("replay", group, tr("Step through a saved game."),
                                   [this] { return replay_command(replay_, display_); });
    add_value(replay, "FILE", "", replay_.file, saved_game_help());
    replay.add_flag("--json", replay_.json, tr("Print a line of JSON for each roll."));
    add_display_options(replay, display_);

    CLI::App& record = add_command("export", group, tr("Print a saved game as text or XML."),
                                   [this] { return export_command(file_, format_); });
    add_value(record, "FILE", "", file_, saved_game_help());
    add_value(record, "--format", "text|xml", format_, tr("The default is text."));

    CLI::App& stats = add_command("stats", group, tr("Show everyone's results, skill and dice."),
                                  [this] { return stats_command(display_, as_json_); });
    stats.add_flag("--json", as_json_, tr("Print them as JSON."));
    add_switch(stats, "ascii", display_.ascii, tr("Draw with ASCII characters only."));
  }

  void add_commands_for_the_coach() {
    const std::string group = tr("Commands for players");
    CLI::App& analyze =
        add_command("analyze", group, tr("Review a saved game: mistakes, skill and luck."),
                    [this] { return analyze_command(replay_, display_); });
    add_value(analyze, "FILE", "", replay_.file, saved_game_help());
    analyze.add_flag("--json", replay_.json, tr("Print the review as JSON."));
    add_display_options(analyze, display_);

    CLI::App& hint = add_command("hint", group, tr("Rank the moves of a position, and say why."),
                                 [this] { return hint_command(hint_); });
    add_value(hint, "--position", "TEXT", hint_.position, tr("The position before the roll."));
    add_value(hint, "--roll", "N", hint_.roll, tr("The roll, 1 to 6."));
    add_rules_options(hint, hint_.rules);
    hint.add_flag("--json", hint_.json, tr("Print the moves as JSON."));
  }

  void add_commands_for_bot_writers() {
    const std::string group = tr("Commands for bot writers");
    add_arena_options(add_command("arena", group, tr("Play a match between bots."),
                                  [this] { return arena_command(arena_); }),
                      arena_);

    CLI::App& bot = add_command("bot", group, tr("Serve a built-in bot over the bot protocol."),
                                [this] { return bot_command(bot_name_, rules_, seed_); });
    add_value(bot, "NAME", "", bot_name_, tr("A built-in bot, such as hard or hard:ours.net."));
    add_rules_options(bot, rules_);
    add_value(bot, "--seed", "N", seed_, tr("Fix its choices until a game starts."));

    add_train_options(add_command("train", group, tr("Teach a net by self-play."),
                                  [this] { return train_command(train_); }),
                      train_);

    add_command("bench", group, tr("Measure the rules and the bots, for a few seconds."), [this] {
      return bench_command(as_json_);
    }).add_flag("--json", as_json_, tr("Print the figures as JSON."));

    add_rules_options(
        add_command("moves", group, tr("Answer lines of ROLL POSITION with moves as JSON."),
                    [this] { return moves_command(rules_); }),
        rules_);

    CLI::App& perft = add_command("perft", group, tr("Count the ways that some rolls can go."),
                                  [this] { return perft_command(perft_); });
    add_value(perft, "--depth", "N", perft_.depth, tr("The number of rolls."));
    add_value(perft, "--position", "TEXT", perft_.position, tr("Start from this position."));
    add_rules_options(perft, perft_.rules);
  }

  const CLI::App& chosen() const {
    const auto commands = app_.get_subcommands();
    return commands.empty() ? app_ : *commands.front();
  }

  std::string describe(const CLI::ParseError& error, const std::string& last_word) const {
    const CLI::Option* option =
        last_word.starts_with("--") ? chosen().get_option_no_throw(last_word) : nullptr;
    if (option != nullptr && error.get_name() == "ArgumentMismatch") {
      return tr("{option} needs a value: {value}", "option"_a = last_word,
                "value"_a = option->get_type_name());
    }
    return tr("the arguments can't be read: {cause}", "cause"_a = cut_to(error.what(), 120));
  }

  std::string describe_extra(const std::string& word) const {
    if (word.starts_with('-')) return describe_unknown_option(word.substr(0, word.find('=')));
    if (&chosen() != &app_) {
      return tr("{word} was not expected; see \"ludo {command} --help\"",
                "word"_a = in_quotes(word), "command"_a = chosen().get_name());
    }
    std::vector<std::string> names;
    for (const CLI::App* command : app_.get_subcommands({})) names.push_back(command->get_name());
    return tr("unknown command {word}; {cure}", "word"_a = in_quotes(word),
              "cure"_a = cure_for(word, names));
  }

  std::string describe_unknown_option(const std::string& word) const {
    for (const CLI::App* command : app_.get_subcommands({})) {
      const bool misplaced = &chosen() == &app_ || command == &chosen();
      if (misplaced && command->get_option_no_throw(word) != nullptr) {
        return tr("{option} goes after a command, such as \"ludo {command}\"", "option"_a = word,
                  "command"_a = command->get_name());
      }
    }
    return tr("unknown option {word}; {cure}", "word"_a = in_quotes(word),
              "cure"_a = cure_for(word, long_options(chosen())));
  }

  CLI::App app_{tr("Ludo in the terminal, for any mix of people and bots."), "ludo"};
  std::map<const CLI::App*, std::function<Result<>()>> actions_;
  PlayArguments play_;
  HostArguments host_;
  JoinArguments join_;
  ServeArguments serve_;
  RulesArguments rules_;
  Argument rules_name_;
  PerftArguments perft_;
  HintArguments hint_;
  ArenaArguments arena_;
  TrainArguments train_;
  Argument bot_name_;
  Argument seed_;
  ReplayArguments replay_;
  DisplayArguments display_;
  Argument file_;
  Argument format_;
  std::vector<std::string> changes_;
  bool as_json_ = false;
  bool as_toml_ = false;
};

}  // namespace

Result<> run_command_line(int argc, char** argv) {
  return CommandLine().run(argc, argv);
}

}  // namespace ludo
