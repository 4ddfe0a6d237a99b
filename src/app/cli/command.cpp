#include "app/cli/command.hpp"

#include <memory>
#include <utility>

#include "app/cli/flags.hpp"
#include "app/commands.hpp"
#include "base/text/translate.hpp"
#include "game/model/seats.hpp"
#include "online/server/limits.hpp"

namespace ludo {
namespace {

/// What has been typed. Only one command runs, so they can all share it.
struct Typed {
  PlayArguments play;
  EmpiresArguments empires;
  HostArguments host;
  JoinArguments join;
  ServeArguments serve;
  PerftArguments perft;
  HintArguments hint;
  ArenaArguments arena;
  TrainArguments train;
  ReplayArguments replay;
  RulesArguments rules;
  DisplayArguments display;
  Argument name;
  Argument seed;
  Argument format;
  std::vector<std::string> changes;
  bool json = false;
  bool toml = false;
};

/// Each command's action keeps the arguments alive for its flags.
using Shared = std::shared_ptr<Typed>;

Command describe_menu(const Shared& typed) {
  Flags flags;
  flags.display(typed->display);
  return {"ludo", tr("Ludo in the terminal, for any mix of people and bots."), flags.list,
          [typed] { return menu_command(typed->display); }};
}

Command describe_play(const Shared& typed) {
  PlayArguments& play = typed->play;
  Flags flags;
  flags.value(
      "--seats", "A,B[,C[,D]]", play.seats,
      tr("Who plays red, green, yellow and blue: {seats}. Two seats are red and yellow. For a net of your own, give hard:FILE or expert:FILE.",
         "seats"_a = list_with_or(seat_words())),
      completing_seats({"human"}));
  flags.rules(play.rules);
  flags.seed(play.seed);
  flags.position(play.position);
  flags.value("--dice", "auto|manual", play.dice,
              tr("With manual, you throw a real die and type it in."),
              completing_words(dice_words));
  flags.keeping(play);
  flags.flag("--copy", play.copy, tr("With --resume, go on from a copy."));
  flags.value("--try-again", "ROLL", play.try_again,
              tr("With --resume, practise from that roll of the game, counted from 1."));
  flags.bots(play.bots);
  flags.display(typed->display);
  return {"play", tr("Play a game."), flags.list,
          [typed] { return play_command(typed->play, typed->display); }};
}

Command describe_empires(const Shared& typed) {
  EmpiresArguments& empires = typed->empires;
  Flags flags;
  flags.value(
      "--seats", "A,B[,C[,D]]", empires.seats,
      tr("Who plays red, green, yellow and blue: human, human:NAME, random, medium, hard or empty. Two seats are red and yellow."),
      completing_empires_seats({"human"}));
  flags.value("--seed", "N", empires.seed, tr("Fix the map, the dice and the bots' choices."));
  flags.saving(empires.save, empires.resume);
  flags.flag("--copy", empires.copy, tr("With --resume, go on from a copy."));
  flags.either_way("explain", empires.explain, tr("Explain each phase, as a first game does."));
  flags.list.back().help = tr("Don't, even in a first game.");
  flags.display(typed->display);
  return {"empires", tr("Play Empires, a civilisation game on the same board."), flags.list,
          [typed] { return empires_command(typed->empires, typed->display); }};
}

Command describe_empires_arena(const Shared& typed) {
  ArenaArguments& arena = typed->arena;
  Flags flags;
  flags.value(
      "--seats", "A,B[,C[,D]]", arena.seats,
      tr("The bots: random, medium, hard, or raider, which only attacks. They move on a seat with each game. The default is four medium."),
      completing_empires_seats({"raider"}));
  flags.value("--games", "N", arena.games, tr("How many to play. The default is 1000."));
  flags.value("--seed", "N", arena.seed, tr("Fix the map, the dice and the bots' choices."));
  flags.threads(arena.threads);
  flags.path("--save-games", "DIR", arena.save_games, tr("Keep every game in this folder."));
  flags.flag("--json", arena.json, tr("Print the results as JSON."));
  return {"empires arena", tr("Play a match of Empires between bots."), flags.list,
          [typed]() -> Result<> {
            if (typed->empires != EmpiresArguments{})
              return bad_input(tr("the arena's options go after \"ludo empires arena\""));
            return empires_arena_command(typed->arena);
          }};
}

Command describe_rules(const Shared& typed) {
  Flags flags;
  flags.value("NAME", "", typed->name, tr("A preset or a rule file."), complete_rules);
  flags.rules(typed->rules);
  flags.flag("--toml", typed->toml, tr("Print the rules as a file to edit."));
  return {"rules", tr("List the presets, or explain one."), flags.list,
          [typed] { return rules_command(typed->name, typed->rules, typed->toml); }};
}

Command describe_settings(const Shared& typed) {
  Flags flags;
  flags.values("CHANGE", "", typed->changes, tr("KEY=VALUE, such as speed=fast."),
               complete_settings);
  return {"settings", tr("Show the settings, or change some."), flags.list,
          [typed] { return settings_command(typed->changes); }};
}

Command describe_host(const Shared& typed) {
  HostArguments& host = typed->host;
  Flags flags;
  flags.listening(host.listen);
  flags.value("--code", "CODE", host.code,
              tr("What others must know to come. By default one is made up."));
  flags.value("--name", "NAME", host.name, tr("Your name, if there is no --seats."));
  flags.table(host.play, host.options);
  flags.keeping(host.play);
  flags.bots(host.play.bots);
  flags.value("--seed", "N", host.play.seed, "");
  flags.value("--dice", "auto", host.play.dice, "");
  flags.display(typed->display);
  return {"host", tr("Open a table for friends on other machines."), flags.list,
          [typed] { return host_command(typed->host, typed->display); }};
}

Command describe_join(const Shared& typed) {
  JoinArguments& join = typed->join;
  Flags flags;
  flags.value("HOST:PORT", "", join.address, tr("The address that the host's screen shows."));
  flags.value("--code", "CODE", join.code, tr("The table's code."));
  flags.values("--name", "NAME", join.names,
               tr("Your name. Repeat it for more people at this keyboard."));
  flags.flag("--watch", join.watches, tr("Take no seat."));
  flags.keeping(join.play);
  flags.flag("--open", join.opens,
             tr("Open a table of your own on a server. The next six options are for that."));
  flags.table(join.play, join.options);
  flags.display(typed->display);
  return {"join", tr("Play or watch at a table on another machine."), flags.list,
          [typed] { return join_command(typed->join, typed->display); }};
}

Command describe_serve(const Shared& typed) {
  Flags flags;
  const auto add_limit = [&](const char* name, Argument& argument, int usual) {
    flags.value(name, "N", argument, tr("The default is {count}.", "count"_a = usual));
  };
  flags.listening(typed->serve.listen);
  add_limit("--max-tables", typed->serve.tables, Limits{}.tables);
  add_limit("--max-connections", typed->serve.connections, Limits{}.connections);
  add_limit("--max-per-address", typed->serve.per_address, Limits{}.per_address);
  return {"serve", tr("Run many tables, with no screen."), flags.list,
          [typed] { return serve_command(typed->serve); }};
}

Command describe_games(const Shared& /*typed*/) {
  return {"games", tr("List the saved games, the latest first."), {}, games_command};
}

Command describe_replay(const Shared& typed) {
  Flags flags;
  flags.saved_game(typed->replay.file);
  flags.flag("--json", typed->replay.json, tr("Print a line of JSON for each roll."));
  flags.display(typed->display);
  return {"replay", tr("Step through a saved game."), flags.list,
          [typed] { return replay_command(typed->replay, typed->display); }};
}

Command describe_export(const Shared& typed) {
  Flags flags;
  flags.saved_game(typed->replay.file);
  flags.value("--format", "text|xml", typed->format, tr("The default is text."),
              completing_words(export_formats));
  return {"export", tr("Print a saved game as text or XML."), flags.list,
          [typed] { return export_command(typed->replay.file, typed->format); }};
}

Command describe_stats(const Shared& typed) {
  Flags flags;
  flags.flag("--json", typed->json, tr("Print them as JSON."));
  flags.text_style(typed->display);
  return {"stats", tr("Show everyone's results, skill and dice."), flags.list,
          [typed] { return stats_command(typed->display, typed->json); }};
}

Command describe_analyze(const Shared& typed) {
  Flags flags;
  flags.saved_game(typed->replay.file);
  flags.flag("--json", typed->replay.json, tr("Print the review as JSON."));
  flags.display(typed->display);
  return {"analyze", tr("Review a saved game: mistakes, skill and luck."), flags.list,
          [typed] { return analyze_command(typed->replay, typed->display); }};
}

Command describe_hint(const Shared& typed) {
  HintArguments& hint = typed->hint;
  Flags flags;
  flags.value("--position", "TEXT", hint.position, tr("The position before the roll."));
  flags.value("--roll", "N", hint.roll, tr("The roll, 1 to 6."));
  flags.rules(hint.rules);
  flags.flag("--json", hint.json, tr("Print the moves as JSON."));
  return {"hint", tr("Rank the moves of a position, and say why."), flags.list,
          [typed] { return hint_command(typed->hint); }};
}

Command describe_arena(const Shared& typed) {
  ArenaArguments& arena = typed->arena;
  Flags flags;
  flags.value(
      "--seats", "A,B[,C[,D]]", arena.seats,
      tr("The bots, such as hard,medium or hard:ours.net,hard. They move on a seat with each game."),
      completing_seats({}));
  flags.value("--games", "N", arena.games, tr("How many to play."));
  flags.rules(arena.rules);
  flags.seed(arena.seed);
  flags.position(arena.position);
  flags.threads(arena.threads);
  flags.path("--save-games", "DIR", arena.save_games,
             tr("Keep every game in this folder, for replays."));
  flags.flag("--json", arena.json, tr("Print the results as JSON."));
  flags.bots(arena.bots);
  return {"arena", tr("Play a match between bots."), flags.list,
          [typed] { return arena_command(typed->arena); }};
}

Command describe_bot(const Shared& typed) {
  Flags flags;
  flags.value("NAME", "", typed->name, tr("A built-in bot, such as hard or hard:ours.net."),
              complete_bots);
  flags.rules(typed->rules);
  flags.value("--seed", "N", typed->seed, tr("Fix its choices until a game starts."));
  return {"bot", tr("Serve a built-in bot over the bot protocol."), flags.list,
          [typed] { return bot_command(typed->name, typed->rules, typed->seed); }};
}

Command describe_train(const Shared& typed) {
  static constexpr std::array<std::string_view, 3> players{"2", "3", "4"};
  TrainArguments& train = typed->train;
  Flags flags;
  flags.path("--out", "FILE", train.out, tr("The new file for the net."));
  flags.rules(train.rules);
  flags.value("--players", "N", train.players, tr("2, 3 or 4. The default is 4."),
              completing_words(players));
  flags.flag("--all-round", train.all_round,
             tr("Learn all house rules and numbers of players, on the board of --rules."));
  flags.value("--games", "N", train.games, tr("How many to learn from. The default is 50000."));
  flags.path("--from", "FILE|built-in", train.from,
             tr("Start from that net, or the nearest built-in one, and not from nothing."),
             [](std::string_view) { return Completions{{{"built-in"}}, true}; });
  flags.value("--seed", "N", train.seed, tr("Fix the dice and the first weights."));
  flags.threads(train.threads);
  flags.flag("--resume", train.resume, tr("Go on from the last checkpoint."));
  return {"train", tr("Teach a net by self-play."), flags.list,
          [typed] { return train_command(typed->train); }};
}

Command describe_bench(const Shared& typed) {
  Flags flags;
  flags.flag("--json", typed->json, tr("Print the figures as JSON."));
  return {"bench", tr("Measure the rules and the bots, for a few seconds."), flags.list,
          [typed] { return bench_command(typed->json); }};
}

Command describe_moves(const Shared& typed) {
  Flags flags;
  flags.rules(typed->rules);
  return {"moves", tr("Answer lines of ROLL POSITION with moves as JSON."), flags.list,
          [typed] { return moves_command(typed->rules); }};
}

Command describe_perft(const Shared& typed) {
  Flags flags;
  flags.value("--depth", "N", typed->perft.depth, tr("The number of rolls."));
  flags.position(typed->perft.position);
  flags.rules(typed->perft.rules);
  return {"perft", tr("Count the ways that some rolls can go."), flags.list,
          [typed] { return perft_command(typed->perft); }};
}

}  // namespace

std::vector<const Command*> CommandList::under(const Command& parent) const {
  std::vector<const Command*> under;
  for (const Command& command : all) {
    if (command.parent() == (&parent == &menu ? "" : parent.name)) under.push_back(&command);
  }
  return under;
}

CommandList all_commands() {
  const auto typed = std::make_shared<Typed>();
  CommandList commands{describe_menu(typed), {}};
  for (const auto describe :
       {describe_play, describe_empires, describe_rules, describe_settings, describe_host,
        describe_join, describe_serve, describe_games, describe_replay, describe_export,
        describe_stats, describe_analyze, describe_hint}) {
    commands.all.emplace_back(describe(typed)).group = tr("Commands for players");
  }
  for (const auto describe : {describe_arena, describe_bot, describe_train, describe_bench,
                              describe_moves, describe_perft, describe_empires_arena}) {
    commands.all.emplace_back(describe(typed)).group = tr("Commands for bot writers");
  }
  return commands;
}

}  // namespace ludo
