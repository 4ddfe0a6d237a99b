// Nets and checkpoints.
#include "bots/net/evaluator.hpp"
#include "bots/net/net_file.hpp"
#include "bots/net/search.hpp"
#include "fuzz/readers.hpp"
#include "lab/training.hpp"
#include "rules/standing.hpp"

namespace ludo::test {
namespace {

void play_by(const std::shared_ptr<const Net>& net) {
  for (const Rules& rules :
       {net->training_info.rules, Rules{.board = net->training_info.rules.board}}) {
    const Evaluator evaluator(net, rules);
    Position position =
        start_position(rules, usual_colours(net->training_info.players), Colour::red);
    for (int roll = 0; roll < 12 && position.turn(); ++roll) {
      for (const Probability chance : evaluator.chances(position).values)
        insist(chance >= 0 && chance <= probability_one, "a chance is from 0 to 1");
      position = evaluator.replies(position).each[roll % 3 == 0 ? 5 : roll % 5].position;
    }
  }
}

/// No fuzzer guesses a checksum or a length. So the bytes give what a net has learnt from, the
/// rest of them are repeated as its weights, and that is sealed.
std::string sealed_up(std::string_view bytes, std::string_view kind, int version,
                      std::size_t weights) {
  constexpr std::size_t after_rules = 1 + 1 + 8;
  const std::size_t head = std::min(bytes.size(), bytes.find('\n') + after_rules);
  std::string body(bytes);
  const std::string_view rest = head < bytes.size() ? bytes.substr(head) : "x";
  while (body.size() < head + weights) body += rest;
  body.resize(head + weights);
  return pack_binary({kind, version, 0}, version, body);
}

}  // namespace

bool try_nets(std::string_view bytes) {
  ByteReader reader(bytes);
  // Its length says which of the two versions the bytes are read as.
  const auto training_info = take_training_info(reader, 1 + static_cast<int>(bytes.size() % 2));
  const auto whole = parse_net(bytes);
  if (accepted(whole)) play_by(*whole);
  if (!accepted(training_info)) return whole.has_value();
  const int version = version_for(*training_info);
  std::size_t rows = 0;
  for (int row = 0; row < input_rows; ++row) rows += has_row(*training_info, version, row) ? 1 : 0;
  const std::size_t later = layout::size - layout::first_bias;
  if (bytes.ends_with("checkpoint")) {
    const std::size_t floats = 3 * ((rows * first_units) + later);
    const auto training = Training::from_checkpoint(sealed_up(
        bytes.substr(0, bytes.size() - 10), "ludo-checkpoint", version, 24 + (4 * floats)));
    if (accepted(training)) play_by(training->net());
    return training.has_value();
  }
  const auto net =
      parse_net(sealed_up(bytes, "ludo-net", version, (rows * (2 + first_units)) + (2 * later)));
  if (accepted(net)) play_by(*net);
  return net.has_value();
}

}  // namespace ludo::test
