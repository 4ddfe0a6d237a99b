// The flags that commands are made of. Each writes to an argument that must outlive it.
#pragma once

#include <string>
#include <vector>

#include "app/cli/bot_arguments.hpp"
#include "app/cli/command.hpp"
#include "app/cli/network_arguments.hpp"

namespace ludo {

class Flags {
public:
  /// If the flag is repeated, its last value counts.
  void value(std::string name, std::string value_name, Argument& argument, std::string help,
             Completer complete = {});
  /// A value that names a file or a folder.
  void path(std::string name, std::string value_name, Argument& argument, std::string help,
            Completer complete = complete_files);
  void values(std::string name, std::string value_name, std::vector<std::string>& arguments,
              std::string help, Completer complete = {});
  void flag(std::string name, bool& argument, std::string help);
  /// "--NAME", and "--no-NAME" to override a setting.
  void either_way(const std::string& name, std::optional<bool>& argument, std::string help);

  // The flags that several commands share.
  void rules(RulesArguments& arguments);
  void display(DisplayArguments& arguments);
  void text_style(DisplayArguments& arguments);
  void bots(BotArguments& arguments);
  void seed(Argument& argument);
  void position(Argument& argument);
  void threads(Argument& argument);
  void saved_game(Argument& argument);
  void saving(Argument& save, Argument& resume);
  void saving_and_tutor(GameArguments& arguments);
  void listening(ListenArguments& arguments);
  void table(GameArguments& game, TableOptionArguments& options);

  std::vector<Flag> list;
};

}  // namespace ludo
