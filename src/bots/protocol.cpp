#include "bots/protocol.hpp"

#include <nlohmann/json.hpp>

#include "base/formats/json.hpp"
#include "base/text/translate.hpp"
#include "rules/options.hpp"
#include "rules/roll.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

Json value_json(const Option& option, const std::string& word) {
  if (option.is_truth()) return word == "true";
  const auto number = parse_int(word);
  return number ? Json(*number) : Json(word);
}

/// For anything but a whole number, a number that is neither a progress nor a step.
int int_or_misfit(const ParsedJson& value) {
  constexpr int misfit = behind_start - 1;
  return value.is_number() ? parse_int(*json_word(value)).value_or(misfit) : misfit;
}

/// Names the steps of the pawn on `from`, or if it has no move, the pawns that have one.
Failed illegal_move(const MoveList& moves, Progress from) {
  std::vector<std::string> pawns;
  std::vector<std::string> steps;
  for (const Move& move : moves) {
    if (pawns.empty() || pawns.back() != std::to_string(move.from))
      pawns.push_back(std::to_string(move.from));
    if (move.from == from) steps.push_back(std::to_string(move.step));
  }
  const InEnglish english;
  if (steps.empty())
    return bad_input(R"(its move is not legal, as "from" must be )" + list_with_or(pawns));
  return bad_input(R"(its move is not legal, as that pawn's "step" must be )" +
                   list_with_or(steps));
}

}  // namespace

Json roll_json(Roll roll) {
  return roll.second == 0 ? Json(roll.pips) : Json::array({roll.pips, roll.second});
}

Json moves_json(const Rules& rules, const Position& position, Roll roll) {
  Json moves = Json::array();
  for (const Move& move : legal_moves(rules, position, roll)) {
    Json caught = Json::array();
    for (const Capture& capture : captures(rules, position, move)) {
      caught.push_back({{"colour", to_string(capture.colour)}, {"from", capture.from}});
    }
    moves.push_back({{"from", move.from},
                     {"step", move.step},
                     {"to", move.to},
                     {"next", to_string(after_move(rules, position, move).next)},
                     {"captures", std::move(caught)}});
  }
  Json line{{"position", to_string(position)}};
  if (roll != no_roll) line["roll"] = roll_json(roll);
  line["moves"] = moves;
  if (moves.empty()) line["pass"] = to_string(after_pass(rules, position, roll).next);
  return line;
}

std::string moves_line(const Rules& rules, const Position& position, Roll roll) {
  return json_text(moves_json(rules, position, roll));
}

Json rules_json(const Rules& rules) {
  Json object;
  for (const Option* option : stored_options(rules)) {
    Json values = Json::array();
    for (const std::string& word : option_words(rules, *option)) {
      values.push_back(value_json(*option, word));
    }
    object[option->name] = option->is_list() ? values : values.front();
  }
  return object;
}

std::string start_message(const Rules& rules, Colour colour, std::uint64_t seed) {
  // 53 bits, since many JSON tools round larger numbers.
  return json_text({{"type", "start"},
                    {"protocol", protocol_version},
                    {"colour", to_string(colour)},
                    {"seed", seed >> 11},
                    {"rules", rules_json(rules)}});
}

std::string choose_message(const Choice& choice) {
  Json line{{"type", "choose"}};
  line.update(moves_json(choice.rules, choice.position, choice.roll));
  return json_text(line);
}

std::string end_message(const Position& position) {
  return json_text({{"type", "end"}, {"position", to_string(position)}});
}

std::string answer_line(const Rules& rules, const Move& move) {
  Json line{{"from", move.from}};
  if (has_hands(rules)) line["step"] = move.step;
  return json_text(line);
}

Result<Move> read_answer(std::string_view line, const Choice& choice) {
  const auto answer = parse_json(line);
  if (!answer) return bad_input("its answer is not JSON (notes go to standard error)");
  const ParsedJson& from = member_of(*answer, "from");
  if (!from.is_number()) {
    return bad_input(R"(its answer has no number under "from" (only "choose" is answered))");
  }
  const ParsedJson& step = member_of(*answer, "step");
  const Progress pawn = int_or_misfit(from);
  const auto wanted = step.is_null() ? std::nullopt : std::optional(int_or_misfit(step));
  if (const Move* move = find_move(choice.rules, choice.moves, pawn, wanted)) return *move;
  return illegal_move(choice.moves, pawn);
}

}  // namespace ludo
