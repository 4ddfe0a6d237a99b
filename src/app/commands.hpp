// Each command, and its arguments as they were typed. The commands check them, so that every
// error is in our words.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

namespace ludo {

using Argument = std::optional<std::string>;

struct RulesArguments {
  Argument source;
  std::vector<std::string> house_rules;
};

struct DisplayArguments {
  Argument speed = std::nullopt;
  Argument theme = std::nullopt;
  std::optional<bool> plain = std::nullopt;
  std::optional<bool> ascii = std::nullopt;
};

struct BotArguments {
  std::vector<std::string> commands;
  Argument timeout;
  Argument log;
};

struct PlayArguments {
  RulesArguments rules;
  BotArguments bots;
  Argument seats;
  Argument seed;
  Argument position;
  Argument dice;
  Argument save;
  Argument resume;  ///< empty for the latest unfinished game
  Argument try_again;
  bool copy = false;
  std::optional<bool> tutor;
};

/// Whether they say anything of the rules, the seats or the start.
inline bool has_setup(const PlayArguments& arguments) {
  return arguments.rules.source || !arguments.rules.house_rules.empty() || arguments.seats ||
         arguments.seed || arguments.position;
}

struct ListenArguments {
  Argument address;
  Argument port;
};

struct TableOptionArguments {
  std::vector<std::string> allow;
  Argument wait;
};

struct HostArguments {
  PlayArguments play;
  ListenArguments listen;
  TableOptionArguments options;
  Argument code;
  Argument name;
};

struct JoinArguments {
  Argument address;
  Argument code;
  std::vector<std::string> names;
  bool watches = false;
  bool opens = false;
  PlayArguments play;
  TableOptionArguments options;
};

struct ServeArguments {
  ListenArguments listen;
  Argument tables;
  Argument connections;
  Argument per_address;
};

struct ReplayArguments {
  Argument file;
  bool json = false;
};

struct HintArguments {
  RulesArguments rules;
  Argument position;
  Argument roll;
  bool json = false;
};

struct PerftArguments {
  RulesArguments rules;
  Argument depth;
  Argument position;
};

struct ArenaArguments {
  RulesArguments rules;
  BotArguments bots;
  Argument seats;
  Argument games;
  Argument threads;
  Argument seed;
  Argument position;
  Argument save_games;
  bool json = false;
};

struct TrainArguments {
  RulesArguments rules;
  Argument out;
  Argument players;
  Argument games;
  Argument threads;
  Argument seed;
  Argument from;
  bool all_round = false;
  bool resume = false;
};

struct EmpiresArguments {
  Argument seats;
  Argument seed;
  Argument save;
  Argument resume;  ///< empty for the latest unfinished game
  bool copy = false;
  std::optional<bool> explain;

  friend bool operator==(const EmpiresArguments&, const EmpiresArguments&) = default;
};

inline constexpr std::array<std::string_view, 2> export_formats{"text", "xml"};

Result<> menu_command(const DisplayArguments& arguments);
Result<> play_command(PlayArguments arguments, const DisplayArguments& display);
Result<> empires_command(const EmpiresArguments& arguments, const DisplayArguments& display);
Result<> empires_arena_command(ArenaArguments arguments);
Result<> host_command(const HostArguments& arguments, const DisplayArguments& display);
Result<> join_command(const JoinArguments& arguments, const DisplayArguments& display);
Result<> serve_command(const ServeArguments& arguments);
Result<> rules_command(const Argument& name, RulesArguments arguments, bool as_toml);
Result<> games_command();
Result<> replay_command(const ReplayArguments& arguments, const DisplayArguments& display);
Result<> analyze_command(const ReplayArguments& arguments, const DisplayArguments& display);
Result<> hint_command(const HintArguments& arguments);
Result<> export_command(const Argument& file, const Argument& format);
Result<> stats_command(const DisplayArguments& arguments, bool as_json);
Result<> settings_command(const std::vector<std::string>& changes);
Result<> moves_command(const RulesArguments& arguments);
Result<> perft_command(const PerftArguments& arguments);
Result<> arena_command(const ArenaArguments& arguments);
Result<> bot_command(const Argument& word, const RulesArguments& rules, const Argument& seed_word);
Result<> train_command(const TrainArguments& arguments);
Result<> bench_command(bool as_json);

}  // namespace ludo
