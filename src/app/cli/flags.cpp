#include "app/cli/flags.hpp"

#include <utility>

#include "base/files/folders.hpp"
#include "base/text/translate.hpp"
#include "game/config/settings.hpp"
#include "game/table/online_status.hpp"

namespace ludo {
namespace {

std::string one_of(std::span<const std::string_view> words) {
  return tr("One of {choices}.", "choices"_a = list_with_and({words.begin(), words.end()}));
}

}  // namespace

void Flags::value(std::string name, std::string value_name, Argument& argument, std::string help,
                  Completer complete) {
  list.push_back({std::move(name), std::move(value_name), std::move(help), Flag::Values::one,
                  [&argument](const std::string& typed) { argument = typed; },
                  std::move(complete)});
}

void Flags::path(std::string name, std::string value_name, Argument& argument, std::string help,
                 Completer complete) {
  value(std::move(name), std::move(value_name), argument, std::move(help), std::move(complete));
  list.back().take = [&argument](const std::string& typed) { argument = expand_home(typed); };
}

void Flags::values(std::string name, std::string value_name, std::vector<std::string>& arguments,
                   std::string help, Completer complete) {
  list.push_back({std::move(name), std::move(value_name), std::move(help), Flag::Values::repeated,
                  [&arguments](const std::string& typed) { arguments.push_back(typed); },
                  std::move(complete)});
}

void Flags::flag(std::string name, bool& argument, std::string help) {
  list.push_back({std::move(name), "", std::move(help), Flag::Values::none,
                  [&argument](const std::string&) { argument = true; }});
}

void Flags::either_way(const std::string& name, std::optional<bool>& argument, std::string help) {
  const auto setting = [&argument](bool on) {
    return [&argument, on](const std::string&) { argument = on; };
  };
  list.push_back({"--" + name, "", std::move(help), Flag::Values::none, setting(true)});
  list.push_back({"--no-" + name, "", tr("Don't, whatever the settings say."), Flag::Values::none,
                  setting(false)});
}

void Flags::rules(RulesArguments& arguments) {
  value("--rules", "NAME|FILE", arguments.source,
        tr("A preset, rules that you saved, or a rule file."), complete_rules);
  values("--set", "KEY=VALUE", arguments.house_rules,
         tr("A house rule on top. It may be repeated."), complete_house_rules);
}

void Flags::display(DisplayArguments& arguments) {
  value("--speed", "SPEED", arguments.speed, one_of(speed_words), completing_words(speed_words));
  value("--theme", "NAME", arguments.theme, one_of(theme_words), completing_words(theme_words));
  text_style(arguments);
}

void Flags::text_style(DisplayArguments& arguments) {
  either_way("ascii", arguments.ascii, tr("Draw with ASCII characters only."));
  either_way("plain", arguments.plain, tr("Go line by line, for screen readers and pipes."));
}

void Flags::bots(BotArguments& arguments) {
  values("--bot", "NAME=COMMAND", arguments.commands,
         tr("Give an outside program a name for --seats. It may be repeated."));
  value("--bot-timeout", "SECONDS", arguments.timeout,
        tr("How long it may take to answer. The default is 5."));
  path("--bot-log", "FILE", arguments.log,
       tr("Add the exchange and its standard error to this file."));
}

void Flags::seed(Argument& argument) {
  value("--seed", "N", argument, tr("Fix the dice and the bots' choices."));
}

void Flags::position(Argument& argument) {
  value("--position", "TEXT", argument, tr("Start from this position."));
}

void Flags::threads(Argument& argument) {
  value("--threads", "N", argument,
        tr("The default is one for each core. The result is the same."));
}

void Flags::saved_game(Argument& argument) {
  path("FILE", "", argument, tr("A saved game. The default is the one last played."));
}

void Flags::saving(Argument& save, Argument& resume) {
  path("--save", "FILE", save, tr("Keep the game in this new file."));
  path("--resume", "[FILE]", resume, tr("Go on with that game, or the latest unfinished one."));
  list.back().values = Flag::Values::optional;
}

void Flags::saving_and_tutor(GameArguments& arguments) {
  saving(arguments.save, arguments.resume);
  either_way("tutor", arguments.tutor, tr("Stop a person before a blunder."));
}

void Flags::listening(ListenArguments& arguments) {
  value("--listen", "ADDRESS", arguments.address,
        tr("Take connections only there, such as 127.0.0.1. The default is every network."));
  value("--port", "N", arguments.port,
        tr("The default is {port}, and 0 takes any that is free.", "port"_a = usual_port));
}

void Flags::table(GameArguments& game, TableOptionArguments& options) {
  value(
      "--seats", "A,B[,C[,D]]", game.seats,
      tr("As for play, with remote for each seat that others may take. The game then starts once they are taken."),
      completing_seats({"human", "remote"}));
  rules(game.rules);
  position(game.position);
  values("--allow", "hints,undo", options.allow, tr("Allow hints, undo, or both."),
         completing_list({{"hints"}, {"undo"}}));
  value("--wait", "SECONDS", options.wait,
        tr("How long until a bot plays for someone who is away. The default is {seconds}.",
           "seconds"_a = TableOptions{}.wait));
  value(
      "--turn-time", "SECONDS", options.turn_time,
      tr("How long others wait for a roll or a move until a bot makes that turn. The default is {seconds}, and 0 is no limit.",
         "seconds"_a = TableOptions{}.turn_time));
}

}  // namespace ludo
