#include <chrono>
#include <filesystem>

#include <sys/stat.h>

#include "app/commands/all_commands.hpp"
#include "app/commands/stop_signals.hpp"
#include "base/files/folders.hpp"
#include "base/files/lock_file.hpp"
#include "base/formats/read_values.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "bots/net/net_file.hpp"
#include "bots/net/shipped.hpp"
#include "lab/training.hpp"
#include "rules/words.hpp"
#include "session/output.hpp"
#include "session/progress_bar.hpp"

namespace ludo {
namespace {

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

constexpr std::uint64_t usual_games = 50'000;
constexpr std::chrono::seconds between_checkpoints(20);

std::string checkpoint_path(const std::string& out) {
  return out + ".checkpoint";
}

bool path_exists(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
}

Result<TrainingPlan> read_training_plan(const TrainArguments& arguments) {
  const auto variant = read_variant(arguments.rules);
  if (!variant) return Failed(variant.error());
  const auto players = read_count(arguments.players.value_or("4"), 2, 4);
  if (!players) return failed_at("--players", players.error());
  if (variant->rules.teams && *players != 4) {
    return failed_at("--players", {tr("teams need all four colours")});
  }
  NetScope scope = arguments.all_round ? NetScope::all_round : NetScope::one_game;
  if (arguments.all_round && arguments.players) {
    if (!is_duel(variant->rules, static_cast<int>(*players))) {
      return failed_at(
          "--players",
          {tr("an all-round net learns every number, unless it is for two players with two pawns and one die; leave this out")});
    }
    scope = NetScope::duel;
  }
  const auto games = arguments.games ? read_games(*arguments.games) : usual_games;
  if (!games) return Failed(games.error());
  return read_seed_or_fresh(arguments.seed).map([&](Seed seed) {
    return TrainingPlan{variant->rules, static_cast<int>(*players), *games, seed, scope};
  });
}

Result<Training> begin_training(const TrainArguments& arguments) {
  const auto plan = read_training_plan(arguments);
  if (!plan) return Failed(plan.error());
  const std::string& out = *arguments.out;
  if (path_exists(checkpoint_path(out))) {
    return failed_at(out,
                     {tr("its training is not finished; add --resume, or choose another name")});
  }
  if (path_exists(out)) {
    return failed_at(out, {tr("this exists already and is left as it is; choose another name")});
  }
  if (!arguments.from) return Training(*plan, nullptr);
  if (same_word(*arguments.from, "built-in") || same_word(*arguments.from, "builtin")) {
    return Training(*plan, nearest_net(plan->rules, plan->players, plan->scope).get());
  }
  const auto start = read_net(*arguments.from);
  if (!start) return Failed(start.error());
  if (const auto fit = check_board(**start, plan->rules); !fit) {
    return failed_at(*arguments.from, fit.error());
  }
  return Training(*plan, start->get());
}

/// The flags that began the run may be repeated, so that adding --resume to its command works.
Result<> check_same_plan(const TrainArguments& arguments, const TrainingPlan& saved) {
  const auto typed = read_training_plan(arguments);
  if (!typed) return Failed(typed.error());
  for (const auto& [flag, differs] :
       {std::pair("--rules", arguments.rules.has_any() && typed->rules != saved.rules),
        {"--players", arguments.players && typed->players != saved.players},
        {"--all-round", arguments.all_round && saved.scope == NetScope::one_game},
        {"--games", arguments.games && typed->games != saved.games},
        {"--seed", arguments.seed && typed->seed != saved.seed}}) {
    if (differs)
      return failed_at(flag, {tr("this run began with another; leave it out with --resume")});
  }
  return {};
}

Result<Training> resume_training(const TrainArguments& arguments) {
  const std::string path = checkpoint_path(*arguments.out);
  if (!path_exists(path) && path_exists(*arguments.out)) {
    return failed_at(
        *arguments.out,
        {tr("it has no checkpoint, as after a finished run; to teach it more, use --from")});
  }
  auto training = read_file(path, 4 * megabyte).and_then(Training::from_checkpoint);
  if (!training && !path_exists(path)) return failed_at(path, training.error());
  if (!training) {
    return failed_at(path, {tr("{cause}; begin under another name, with --from for the net so far",
                               "cause"_a = training.error().message)});
  }
  if (const auto same = check_same_plan(arguments, training->plan()); !same)
    return Failed(same.error());
  return training;
}

Result<> write_as(const std::string& path, const std::string& bytes) {
  const bool is_new = !path_exists(path);
  if (const auto written = replace_file(path, bytes); !written)
    return failed_at(path, written.error());
  // A net is for sharing, unlike the settings that replace_file is made for.
  const mode_t mask = umask(0);
  umask(mask);
  if (is_new) chmod(path.c_str(), 0666 & ~mask);
  return {};
}

/// The net is written too, so that it can be tried meanwhile.
Result<> save_checkpoint(const Training& training, const std::string& out) {
  return write_as(checkpoint_path(out), training.checkpoint()).and_then([&] {
    return write_as(out, net_bytes(*training.net()));
  });
}

Result<> train_until_stopped(Training& training, const std::string& out, int threads) {
  using Clock = std::chrono::steady_clock;
  ProgressBar bar(tr("games"), training.games_played());
  // The first checkpoint is written at once, so that an unwritable file costs no time.
  for (auto due = Clock::now(); !training.is_done() && !StopSignals::arrived();) {
    if (Clock::now() >= due) {
      if (auto saved = save_checkpoint(training, out); !saved) return saved;
      due = Clock::now() + between_checkpoints;
    }
    bar.show(training.games_played(), training.plan().games);
    training.run_round(threads);
  }
  return save_checkpoint(training, out);
}

Result<> run_train(const TrainArguments& arguments) {
  if (!arguments.out) return bad_input(tr("train needs a file for the net, as in --out ours.net"));
  const std::string& out = *arguments.out;
  // --seats could not name such a file.
  if (!std::filesystem::path(out).has_filename() || out.find(',') != std::string::npos) {
    return bad_input(
        tr("a net needs a file name with no comma, not {word}", "word"_a = in_quotes(out)));
  }
  const auto lock = LockFile::take(out + ".lock");
  if (!lock) return failed_at(out, lock.error());
  const auto threads = read_threads(arguments.threads);
  if (!threads) return Failed(threads.error());
  auto training = arguments.resume ? resume_training(arguments) : begin_training(arguments);
  if (!training) return Failed(training.error());

  const StopSignals signals;
  if (auto trained = train_until_stopped(*training, out, *threads); !trained) return trained;
  if (!training->is_done()) {
    warn(tr("stopped after {played} of {planned} games; add --resume to go on",
            "played"_a = training->games_played(), "planned"_a = training->plan().games));
    StopSignals::obey();
  }
  std::error_code ignored;
  std::filesystem::remove(checkpoint_path(out), ignored);
  return print(
      printable(tr("The net is ready. Seat it as hard:{file} or expert:{file}.", "file"_a = out)) +
      "\n");
}

}  // namespace

Command train_command(DisplayArguments& /*display*/) {
  const auto typed = std::make_shared<TrainArguments>();
  static constexpr std::array<std::string_view, 3> players{"2", "3", "4"};
  Flags flags;
  flags.path("--out", "FILE", typed->out, tr("The new file for the net."));
  flags.rules(typed->rules);
  flags.value("--players", "N", typed->players, tr("2, 3 or 4. The default is 4."),
              completing_words(players));
  flags.flag("--all-round", typed->all_round,
             tr("Learn all house rules and numbers of players, on the board of --rules."));
  flags.value("--games", "N", typed->games, tr("How many to learn from. The default is 50000."));
  flags.path("--from", "FILE|built-in", typed->from,
             tr("Start from that net, or the nearest built-in one, and not from nothing."),
             [](std::string_view) { return Completions{{{"built-in"}}, true}; });
  flags.value("--seed", "N", typed->seed, tr("Fix the dice and the first weights."));
  flags.threads(typed->threads);
  flags.flag("--resume", typed->resume, tr("Go on from the last checkpoint."));
  return {"train", tr("Teach a net by self-play."), flags.list,
          [typed] { return run_train(*typed); }};
}

}  // namespace ludo
