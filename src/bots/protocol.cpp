#include "bots/protocol.hpp"

#include <nlohmann/json.hpp>

#include "base/translate.hpp"
#include "rules/options.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

using Json = nlohmann::ordered_json;

Json with_moves(Json line, const Rules& rules, const Position& position, Roll roll) {
  Json moves = Json::array();
  for (const Move& move : legal_moves(rules, position, roll)) {
    Json caught = Json::array();
    for (const Capture& capture : captures(rules, position, move)) {
      caught.push_back({{"colour", to_string(capture.colour)}, {"from", capture.from}});
    }
    moves.push_back({{"from", move.from},
                     {"to", move.to},
                     {"next", to_string(after_move(rules, position, move).next)},
                     {"captures", std::move(caught)}});
  }
  line["position"] = to_string(position);
  line["roll"] = roll.pips;
  line["moves"] = moves;
  if (moves.empty()) line["pass"] = to_string(after_pass(rules, position, roll).next);
  return line;
}

Json rules_object(const Rules& rules) {
  Json object;
  for (const Option& option : all_options()) {
    Json values = Json::array();
    for (const std::string& word : option_words(rules, option)) {
      values.push_back(option.is_truth() || parse_int(word) ? Json::parse(word) : Json(word));
    }
    object[std::string(option.name)] = option.is_list() ? values : values.front();
  }
  return object;
}

}  // namespace

std::string moves_json(const Rules& rules, const Position& position, Roll roll) {
  return with_moves({}, rules, position, roll).dump();
}

std::string rules_json(const Rules& rules) {
  return rules_object(rules).dump();
}

std::string start_message(const Rules& rules, Colour colour, std::uint64_t seed) {
  // 53 bits, since many JSON tools round larger numbers.
  return Json{{"type", "start"},
              {"protocol", protocol_version},
              {"colour", to_string(colour)},
              {"seed", seed >> 11},
              {"rules", rules_object(rules)}}
      .dump();
}

std::string choose_message(const Choice& choice) {
  return with_moves({{"type", "choose"}}, choice.rules, choice.position, choice.roll).dump();
}

std::string end_message(const Position& position) {
  return Json{{"type", "end"}, {"position", to_string(position)}}.dump();
}

std::string answer_line(const Move& move) {
  return Json{{"from", move.from}}.dump();
}

Result<Move> read_answer(std::string_view line, const MoveList& moves) {
  // The parser would take a null for the end, and overlook what follows it.
  const bool has_null = line.find('\0') != std::string_view::npos;
  // Not ordered_json, which copies nested values by recursion.
  const auto answer = nlohmann::json::parse(has_null ? "" : line, nullptr, false);
  if (answer.is_discarded())
    return bad_input(tr("its answer is not JSON (notes go to standard error)"));
  const auto from = answer.find("from");
  if (from == answer.end() || !from->is_number()) {
    return bad_input(tr("its answer has no number under \"from\" (only \"choose\" is answered)"));
  }
  std::vector<std::string> legal;
  for (const Move& move : moves) {
    if (*from == move.from) return move;
    legal.push_back(std::to_string(move.from));
  }
  return bad_input(
      tr("its move is not legal, as \"from\" must be {legal}", "legal"_a = list_with_or(legal)));
}

}  // namespace ludo
