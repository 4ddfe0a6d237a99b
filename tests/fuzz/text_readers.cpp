// What people type and edit, and what bots say.
#include "base/formats/read_values.hpp"
#include "base/formats/toml_file.hpp"
#include "base/text/encoding.hpp"
#include "bots/bot_server.hpp"
#include "bots/built_in.hpp"
#include "bots/protocol.hpp"
#include "coach/coach.hpp"
#include "fuzz/readers.hpp"
#include "game/config/rule_file.hpp"
#include "game/config/settings.hpp"
#include "game/saves/record.hpp"
#include "game/saves/save_file.hpp"
#include "game/stats/statistics.hpp"
#include "support/games.hpp"
#include "support/temp_folder.hpp"
#include "ui/words/record_text.hpp"
#include "ui/words/rules_words.hpp"
#include "ui/words/statistics_words.hpp"

namespace ludo::test {
namespace {

std::string file_with(std::string_view bytes) {
  static const TempFolder folder;
  return folder.write("file.toml", bytes);
}

/// Whatever a roll leads to must be a position that can be read again.
void play_each_roll(const Rules& rules, const Position& position) {
  const auto reads_back = [&](const Position& next) {
    insist(parse_position(rules, to_string(next)) == next, to_string(next) + " reads back");
  };
  reads_back(position);
  if (!position.turn()) return;
  for (const Roll roll : rolls_awaited(rules, position)) {
    const MoveList moves = legal_moves(rules, position, roll);
    for (const Move& move : moves) reads_back(after_move(rules, position, move).next);
    if (moves.empty()) reads_back(after_pass(rules, position, roll).next);
    insist(!moves.empty() || !stuck_pawns(rules, position, roll).empty(), "a pass has a reason");
  }
}

/// A preset and its house rules, with spaces between them.
Result<Variant> variant_in(std::string_view line) {
  const FirstWord words(line);
  std::vector<std::string> house_rules;
  for (const std::string_view word : split(words.rest, ' ')) {
    if (!word.empty()) house_rules.emplace_back(word);
  }
  // Any other name would be looked for on the disk.
  return load_variant(preset_rules(words.word) ? std::string(words.word) : "classic", house_rules);
}

}  // namespace

// A line of rules, and then the position.
bool try_positions(std::string_view bytes) {
  const std::size_t end = bytes.find('\n') + 1;
  const auto variant = variant_in(bytes.substr(0, end));
  if (!accepted(variant)) return false;
  const auto position = read_position(variant->rules, bytes.substr(end));
  if (!accepted(position)) return false;
  play_each_roll(variant->rules, *position);
  if (position->turn()) std::ignore = Coach(variant->rules).chances(*position);
  return true;
}

// As a rule file, and as the options of a command line.
bool try_rules(std::string_view bytes) {
  bool any = false;
  for (const auto& variant : {load_variant(file_with(bytes), {}), variant_in(bytes)}) {
    if (!accepted(variant)) continue;
    const Rules& rules = variant->rules;
    insist(is_valid(rules) && !explain_rules(rules).empty(), "the rules are valid");
    insist(load_variant(file_with(rule_file_text(rules)), {}).value().rules == rules,
           "the rules read back");
    play_each_roll(rules, start_position(rules, four_colours, Colour::red));
    any = true;
  }
  return any;
}

bool try_settings(std::string_view bytes) {
  const std::string path = file_with(bytes);
  const auto loaded = load_settings(path);
  if (!accepted(loaded)) return false;
  for (const Error& fault : loaded->faults) insist_on_message(fault.message);
  Settings wanted = loaded->settings;
  wanted.bell = !wanted.bell;
  file_with(text_with_value(read_toml_file(path).value(), "bell", wanted.bell ? "true" : "false"));
  const auto changed = load_settings(path);
  insist(changed && changed->settings == wanted, "a change leaves the other settings as they were");
  return loaded->faults.empty();
}

bool try_saves(std::string_view bytes) {
  std::string text = decode_text(std::string(bytes)).value_or("");
  const auto saved = parse_save(text, "save");
  if (!accepted(saved)) return false;
  // As a copy is made.
  text = header_line(saved->header) + "\n" +
         text.substr(saved->extent.events_begin,
                     saved->extent.events_end - saved->extent.events_begin);
  const auto copy = parse_save(text, "copy");
  insist(copy && !copy->extent.torn_line && record_json(copy->game) == record_json(saved->game),
         "a copy is the same game");
  const Statistics statistics = statistics_of({summary_of(*saved)});
  const std::string shown = record_xml(*saved) + record_text(*saved) + statistics_json(statistics) +
                            statistics_text(statistics, false);
  for (const std::string_view line : split(shown, '\n'))
    insist(printable(line) == line, "all of a game is fit to be shown");
  return true;
}

// Each line as a bot's answer, and as a message to a bot.
bool try_bots(std::string_view bytes) {
  const Rules rules = rules_of("indian");
  const Position position = position_of(rules, "red=0,5,20,54 yellow=0,0,8,41 turn=red sixes=1");
  const MoveList moves = legal_moves(rules, position, Roll{3});
  BotServer server({}, "medium", Rules{}, 1);
  bool any = false;
  for (const std::string_view line : split(bytes, '\n')) {
    const auto move = read_answer(line, {rules, position, Roll{3}, moves});
    insist(!accepted(move) || std::ranges::count(moves, *move) == 1, "the move was on offer");
    const auto answer = server.on_line(line);
    any = (accepted(answer) && !answer->empty()) || move || any;
  }
  return any;
}

}  // namespace ludo::test
