#include "lab/bench.hpp"

#include <algorithm>
#include <chrono>
#include <limits>

#include <nlohmann/json.hpp>

#include "base/files/binary_file.hpp"
#include "base/formats/json.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "bots/net/evaluator.hpp"
#include "bots/net/shipped.hpp"
#include "bots/playout.hpp"
#include "lab/arena.hpp"
#include "rules/presets.hpp"
#include "rules/standing.hpp"

namespace ludo {
namespace {

template <typename Work>
double seconds_for(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// The shortest of several runs, since whatever else the machine does can only slow a run.
template <typename Work>
double least_seconds_for(const Work& work) {
  double least = std::numeric_limits<double>::max();
  for (int run = 0; run < 5; ++run) least = std::min(least, seconds_for(work));
  return least;
}

/// Records each choice that it is given, and lets another bot make the choice.
class ChoiceRecorder final : public Bot {
public:
  explicit ChoiceRecorder(const BotKind& kind) : bot_(kind.make()) {}

  Move choose(const Choice& choice) override {
    choices.push_back(choice);
    return bot_->choose(choice);
  }

  std::vector<Choice> choices;

private:
  std::unique_ptr<Bot> bot_;
};

std::vector<Choice> choices_in_games(const BotKind& kind, const Rules& rules, int players,
                                     int games) {
  ChoiceRecorder bot(kind);
  for (int game = 0; game < games; ++game) {
    play_out(rules, start_position(rules, usual_colours(players), Colour::red),
             {{&bot, &bot, &bot, &bot}}, Dice(game));
  }
  return std::move(bot.choices);
}

double arena_speed() {
  ArenaPlan plan{.setup = {}, .games = 10'000};
  plan.setup.seats.values.fill({Seat::Kind::bot, "random"});
  Roster roster;
  std::uint64_t rolls = 0;
  const double seconds = least_seconds_for(
      [&] { rolls = run_arena(plan, roster, [](std::uint64_t) { return true; })->rolls; });
  return static_cast<double>(rolls) / seconds;
}

void time_net(const std::vector<Choice>& choices, BenchFigures& figures) {
  const Rules& rules = choices.front().rules;
  const auto net = nearest_net(rules, 4);
  const auto count = static_cast<double>(choices.size());
  const Evaluator evaluator(net, rules);
  std::vector<Chances> chances(choices.size());
  figures.evaluations_per_second =
      count / least_seconds_for([&] {
        std::ranges::transform(choices, chances.begin(), [&](const Choice& choice) {
          return evaluator.chances(choice.position);
        });
      });

  std::vector<NetInputs> inputs;
  inputs.reserve(choices.size());
  for (const Choice& choice : choices)
    inputs.push_back(evaluator.finder().inputs_of(choice.position));
  std::vector<Forward> forwards(vector_forwards().begin(), vector_forwards().end());
  forwards.push_back(scalar_forward());
  std::vector<Scores> scores(inputs.size());
  std::vector<Scores> first_scores;
  for (const Forward& forward : forwards) {
    const double seconds = least_seconds_for([&] {
      std::ranges::transform(inputs, scores.begin(), [&](const NetInputs& each) {
        return forward.run(net->weights, each);
      });
    });
    figures.forwards.push_back({std::string(forward.name), count / seconds});
    if (first_scores.empty()) first_scores = scores;
    figures.forwards_agree = figures.forwards_agree && scores == first_scores;
  }
}

void time_expert(std::span<const Choice> choices, BenchFigures& figures) {
  const auto expert = expert_bot().make();
  std::vector<double> times;
  for (const Choice& choice : choices) {
    times.push_back(1000 * seconds_for([&] { expert->choose(choice); }));
  }
  std::ranges::sort(times);
  figures.expert_median_ms = times[times.size() / 2];
  figures.expert_p99_ms = times[times.size() * 99 / 100];
  figures.expert_longest_ms = times.back();
}

/// What each bot but `expert` plays in one game, and what `expert` would in a few of its choices.
std::string behaviour_under(const Rules& rules, int players) {
  constexpr std::size_t expert_choices = 2;
  std::string record;
  std::vector<Choice> choices;
  for (const BotKind& kind : {random_bot(), easy_bot(), medium_bot(), hard_bot()}) {
    choices = choices_in_games(kind, rules, players, 1);
    for (const Choice& choice : choices) {
      record += fmt::format("{} {}\n", to_string(choice.position), roll_text(choice.roll));
    }
  }
  const auto expert = expert_bot().make();
  for (std::size_t i = 1; i <= expert_choices && !choices.empty(); ++i) {
    record +=
        std::to_string(expert->choose(choices[choices.size() * i / (expert_choices + 1)]).from);
  }
  return record;
}

}  // namespace

std::string behaviour_signature() {
  std::string record;
  for (const Preset& preset : all_presets()) {
    for (const int players : {2, 3, 4}) record += behaviour_under(preset.rules, players);
    Rules in_teams = preset.rules;
    in_teams.teams = true;
    record += behaviour_under(in_teams, 4);
  }
  // Under these rules the bots use the all-round nets.
  for (const Board board : all_boards) {
    for (const bool teams : {false, true}) {
      for (const int dice : {1, 2})
        record += behaviour_under(
            {.board = board, .pawns_to_win = 2, .teams = teams, .dice_count = dice}, 4);
    }
  }
  for (const bool teams : {false, true}) {
    for (const int dice : {1, 2})
      record += behaviour_under(
          {.pawns_to_win = 2, .teams = teams, .capture_first = true, .dice_count = dice}, 4);
  }
  for (const Board board : all_boards) record += behaviour_under({.board = board, .pawns = 2}, 2);
  record += behaviour_under({.pawns = 2, .capture_first = true}, 2);
  return fingerprint(record);
}

BenchFigures run_bench(const std::function<void(int, int)>& on_progress) {
  constexpr std::size_t expert_choices = 500;
  const std::vector<Choice> choices = choices_in_games(hard_bot(), Rules{}, 4, 40);
  BenchFigures figures;
  const std::vector<std::function<void()>> parts{
      [&] { figures.rolls_per_second = arena_speed(); }, [&] { time_net(choices, figures); },
      [&] { time_expert(std::span(choices).first(expert_choices), figures); },
      [&] { figures.signature = behaviour_signature(); }};
  for (int part = 0; part < std::ssize(parts); ++part) {
    on_progress(part, static_cast<int>(parts.size()));
    parts[part]();
  }
  return figures;
}

std::string bench_text(const BenchFigures& figures) {
  constexpr double million = 1e6;
  std::vector<std::string> lines{
      tr("Rolls a second, with four random seats on one thread: {count} million",
         "count"_a = decimal_text(figures.rolls_per_second / million, 1)),
      tr("Net evaluations a second, from position to chances: {count} million",
         "count"_a = decimal_text(figures.evaluations_per_second / million, 2))};
  for (const auto& [name, per_second] : figures.forwards) {
    lines.push_back(
        "  " + tr("the net alone, in {name} code: {count} million, {ratio} times scalar",
                  "name"_a = name, "count"_a = decimal_text(per_second / million, 2),
                  "ratio"_a = decimal_text(per_second / figures.forwards.back().per_second, 1)));
  }
  lines.push_back("  " + (figures.forwards_agree ? tr("all of them gave identical results")
                                                 : tr("their results differ, which is a defect")));
  lines.push_back(
      tr("Expert's thinking: {median} ms median, {p99} ms 99th percentile, {longest} ms longest",
         "median"_a = decimal_text(figures.expert_median_ms, 1),
         "p99"_a = decimal_text(figures.expert_p99_ms, 1),
         "longest"_a = decimal_text(figures.expert_longest_ms, 1)));
  lines.push_back(tr("Signature: {signature}", "signature"_a = figures.signature));
  return joined(lines, "\n") + "\n";
}

std::string bench_json(const BenchFigures& figures) {
  Json alone;
  for (const auto& [name, per_second] : figures.forwards) alone[name] = per_second;
  return json_text({{"rolls_per_second", figures.rolls_per_second},
                    {"evaluations_per_second", figures.evaluations_per_second},
                    {"net_alone_per_second", alone},
                    {"identical_results", figures.forwards_agree},
                    {"expert_ms",
                     {{"median", figures.expert_median_ms},
                      {"p99", figures.expert_p99_ms},
                      {"longest", figures.expert_longest_ms}}},
                    {"signature", figures.signature}}) +
         "\n";
}

}  // namespace ludo
