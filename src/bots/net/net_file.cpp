#include "bots/net/net_file.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>

#include "base/files/file.hpp"
#include "base/text/translate.hpp"
#include "rules/options.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

constexpr BinaryFormat net_kind{"ludo-net", 2, sizeof(Weights)};

/// A net that is not for one game has one of these in place of the number of players.
constexpr int all_round_mark = 0;
constexpr int duel_mark = 1;

int players_mark(const TrainingInfo& training_info) {
  if (training_info.scope == NetScope::one_game) return training_info.players;
  return training_info.scope == NetScope::duel ? duel_mark : all_round_mark;
}

void put_row(std::string& bytes, std::span<const std::int16_t> row) {
  constexpr int most_steps = 127;
  // Finer steps than this would only keep noise, which doesn't compress.
  int largest = 4 * most_steps;
  for (const int weight : row) largest = std::max(largest, std::abs(weight));
  const int step = (largest + most_steps - 1) / most_steps;
  put_number(bytes, step, 2);
  for (const int weight : row) {
    put_number(bytes, (weight + (weight < 0 ? -step / 2 : step / 2)) / step, 1);
  }
}

void take_row(ByteReader& reader, std::span<std::int16_t> row) {
  const auto step = static_cast<int>(reader.number(2));
  for (std::int16_t& weight : row) {
    weight = static_cast<std::int16_t>(static_cast<std::int8_t>(reader.number(1)) * step);
  }
}

}  // namespace

int version_for(const TrainingInfo& training_info) {
  return has_forecast(training_info.scope) || needs_version_2(training_info.rules) ? 2 : 1;
}

void put_training_info(std::string& bytes, const TrainingInfo& training_info) {
  for (const Option& option : all_options()) {
    if (option.is_added && version_for(training_info) == 1) continue;
    bytes += fmt::format("{}={} ", option.name, option_text(training_info.rules, option));
  }
  bytes.back() = '\n';
  put_number(bytes, players_mark(training_info), 1);
  put_number(bytes, training_info.games, 8);
}

// An option that a later version adds keeps its default, which must be how games went without it.
Result<TrainingInfo> take_training_info(ByteReader& reader, int version) {
  TrainingInfo training_info;
  for (const std::string_view word : split(reader.line(), ' ')) {
    const std::vector<std::string_view> sides = split(word, '=');
    const Option* option = sides.size() == 2 ? find_option(sides[0]) : nullptr;
    if (option == nullptr || !set_option(training_info.rules, *option, sides[1]))
      return wrong_contents();
  }
  if (const auto players = static_cast<int>(reader.number(1)); players == all_round_mark) {
    training_info.scope = version == 1 ? NetScope::all_round_1 : NetScope::all_round;
  } else if (players == duel_mark && version > 1) {
    training_info.scope = NetScope::duel;
    training_info.players = 2;
  } else {
    training_info.players = players;
  }
  training_info.games = reader.number(8);
  const int fewest = training_info.rules.teams ? 4 : 2;
  if (!is_valid(training_info.rules) || training_info.players < fewest ||
      training_info.players > 4) {
    return wrong_contents();
  }
  return training_info;
}

std::string net_bytes(const Net& net) {
  std::string body;
  put_training_info(body, net.training_info);
  const std::span weights(net.weights.begin(), net.weights.end());
  const int version = version_for(net.training_info);
  for (int row = 0; row < input_rows; ++row) {
    if (has_row(net.training_info, version, row))
      put_row(body, weights.subspan(layout::first(row), first_units));
  }
  for (const std::int16_t weight : weights.subspan(layout::first_bias)) put_number(body, weight, 2);
  return pack_binary(net_kind, version, body);
}

Result<std::shared_ptr<const Net>> parse_net(std::string_view bytes) {
  const auto file = unpack_binary(net_kind, bytes);
  if (!file) return Failed(file.error());
  ByteReader reader(file->body);
  const auto training_info = take_training_info(reader, file->version);
  if (!training_info) return Failed(training_info.error());
  auto net = std::make_shared<Net>();
  net->training_info = *training_info;
  const std::span weights(net->weights.begin(), net->weights.end());
  for (int row = 0; row < input_rows; ++row) {
    if (has_row(*training_info, file->version, row))
      take_row(reader, weights.subspan(layout::first(row), first_units));
  }
  for (std::int16_t& weight : weights.subspan(layout::first_bias)) {
    weight = static_cast<std::int16_t>(reader.number(2));
  }
  if (!reader.fits()) return wrong_contents();
  return net;
}

Result<std::shared_ptr<const Net>> read_net(const std::string& path) {
  return read_file(path, 4 * megabyte).and_then(parse_net).map_error([&](const Error& error) {
    return error.at(path);
  });
}

Result<> check_board(const Net& net, const Rules& rules) {
  const Board board = net.training_info.rules.board;
  if (board == rules.board) return {};
  return bad_input(tr("this net is for board {its}, but these rules are for board {ours}",
                      "its"_a = track_of(board).squares, "ours"_a = track_of(rules.board).squares));
}

}  // namespace ludo
