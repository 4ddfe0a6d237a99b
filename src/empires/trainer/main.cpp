// Teaches the hard bot of Empires by self-play. docs/contributing.md says when and how to run it.
#include <atomic>
#include <filesystem>
#include <fstream>
#include <map>
#include <random>
#include <thread>
#include <utility>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "empires/trainer/learner.hpp"

namespace ludo::empires {
namespace {

constexpr int games_in_batch = 50;
constexpr int games_between_reports = 2000;
constexpr std::size_t remembered_samples = 400'000;
constexpr std::size_t samples_in_step = 256;
constexpr std::size_t uses_of_sample = 3;

struct Options {
  std::string weights;
  int games = 20'000;
  int threads = 2;
  Seed seed = 1;
  float first_rate = 3e-4F;
  float last_rate = 2e-5F;
  Teaching teaching{0.98F, 8, 40};
};

Learner learner_for(const Options& options) {
  std::ifstream file(options.weights);
  if (!file) return Learner(options.seed);
  Net net;
  char comma = 0;
  for (std::int16_t& weight : net) file >> weight >> comma;
  if (!file) throw std::runtime_error(options.weights + " does not fit the net's layout");
  return Learner(net);
}

void write_weights(const std::string& path, const Net& net) {
  constexpr int in_a_line = 16;
  std::ofstream file(path + ".new");
  for (int i = 0; i < layout::size; ++i) file << net[i] << ((i + 1) % in_a_line != 0 ? "," : ",\n");
  file.close();
  if (!file) throw std::runtime_error("can't write " + path);
  std::filesystem::rename(path + ".new", path);
}

std::vector<PlayedGame> play_batch(const Net& net, const Options& options, int first) {
  std::vector<PlayedGame> games(games_in_batch);
  std::atomic<int> next = 0;
  std::vector<std::thread> threads(options.threads);
  for (std::thread& thread : threads) {
    thread = std::thread([&] {
      for (int i = next++; i < games_in_batch; i = next++)
        games[i] = play_for_training(net, options.teaching, split_mix(options.seed, first + i));
    });
  }
  for (std::thread& thread : threads) thread.join();
  return games;
}

/// How the net's games among its own kind end.
struct Endings {
  int games = 0;
  int rounds = 0;
  Per<Victory, int> victories;

  void add(const PlayedGame& game) {
    ++games;
    rounds += game.rounds;
    if (game.win) victories[game.win->victory] += 100;
  }
  std::string text() const {
    auto percents = victories.values;
    for (int& percent : percents) percent /= games;
    return fmt::format("{} in {} rounds", fmt::join(percents, "/"), rounds / games);
  }
};

void train(const Options& options) {
  Learner learner = learner_for(options);
  std::mt19937_64 random(options.seed);
  std::vector<Sample> memory;
  std::map<int, Endings> by_players;
  for (int played = 0; played < options.games;) {
    std::size_t fresh = 0;
    for (const PlayedGame& game : play_batch(learner.net(), options, played)) {
      if (game.is_plain) by_players[game.players].add(game);
      for (const Sample& sample : game.samples)
        (memory.size() < remembered_samples ? memory.emplace_back()
                                            : memory[random() % memory.size()]) = sample;
      fresh += game.samples.size();
    }
    played += games_in_batch;
    const float done = static_cast<float>(played) / static_cast<float>(options.games);
    // A few games alone would be learnt by heart.
    for (std::size_t i = 1; memory.size() > remembered_samples / 4 && i <= fresh * uses_of_sample;
         ++i) {
      learner.add(memory[random() % memory.size()]);
      if (i % samples_in_step == 0)
        learner.step(std::lerp(options.first_rate, options.last_rate, done));
    }
    if (played % games_between_reports != 0 && played < options.games) continue;
    write_weights(options.weights, learner.net());
    fmt::print("{} games", played);
    for (const auto& [players, endings] : std::exchange(by_players, {}))
      fmt::print("; {} players: {}", players, endings.text());
    fmt::print("\n");
    std::fflush(stdout);
  }
}

}  // namespace
}  // namespace ludo::empires

int main(int count, char** words) {
  try {
    ludo::empires::Options options;
    CLI::App app("Teaches the hard bot of Empires.");
    app.add_option("weights", options.weights, "To go on from, if it exists, and to write")
        ->required();
    app.add_option("--games", options.games);
    app.add_option("--threads", options.threads)->check(CLI::PositiveNumber);
    app.add_option("--seed", options.seed);
    app.add_option("--first-rate", options.first_rate);
    app.add_option("--last-rate", options.last_rate);
    app.add_option("--lambda", options.teaching.lambda);
    app.add_option("--scripted", options.teaching.scripted_in_100, "Seats in 100");
    app.add_option("--varied", options.teaching.varied_in_100, "Games in 100");
    CLI11_PARSE(app, count, words);
    ludo::empires::train(options);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
