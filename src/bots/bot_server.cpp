#include "bots/bot_server.hpp"

#include <nlohmann/json.hpp>

#include "base/dice.hpp"
#include "base/formats/json.hpp"
#include "base/formats/json_fields.hpp"
#include "base/formats/read_values.hpp"
#include "base/formats/rules_builder.hpp"
#include "base/text/translate.hpp"
#include "bots/protocol.hpp"
#include "rules/dice_faces.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

/// An option that this version doesn't know is ignored, like any other unknown key.
Result<Rules> rules_at_start(const ParsedJson& object, const Rules& before) {
  RulesBuilder builder(base_under(object, before));
  for (const auto& [key, value] : object.items()) {
    if (find_option(key) == nullptr) continue;
    if (auto done = builder.set_json(key, value); !done) return Failed(done.error());
  }
  return builder.finish();
}

/// The seed is the same whenever this position and roll come again, as after an undo.
std::uint64_t seed_for(std::uint64_t seed, const Position& position, Roll roll) {
  for (const char letter : to_string(position))
    seed = split_mix(seed, static_cast<unsigned char>(letter));
  return split_mix(seed, roll.pips + (die_faces * roll.second));
}

}  // namespace

BotServer::BotServer(Roster roster, std::string name, const Rules& rules, std::uint64_t seed)
    : roster_(std::move(roster)),
      name_(std::move(name)),
      bot_(roster_.built_in_player(name_)),
      rules_(rules),
      seed_(seed) {}

Result<std::string> BotServer::on_line(std::string_view line) {
  const auto message = read_json_object(line);
  if (!message) return Failed(message.error());
  JsonFields fields(*message);
  const std::string type = folded(trimmed(fields.text("type")));
  if (type == "choose") {
    const Position position =
        fields.take("position", read_open_position(rules_, fields.text("position")));
    const bool rolled = position.steps().empty() || fields.has("roll");
    return fields
        .finish(fields.take(
            "roll", read_roll_for(rules_, position, rolled ? fields.dice_text("roll") : "-")))
        .and_then([&](Roll roll) { return answer(position, roll); });
  }
  if (type == "start") {
    if (fields.has("rules"))
      rules_ = fields.take("rules", rules_at_start(fields.object("rules"), rules_));
    if (fields.has("seed")) seed_ = fields.take("seed", read_seed(fields.text("seed")));
  }
  return fields.finish(std::string());
}

Result<std::string> BotServer::answer(const Position& position, Roll roll) {
  if (auto fit = roster_.check(name_, rules_); !fit) return Failed(fit.error());
  const MoveList moves = legal_moves(rules_, position, roll);
  if (moves.empty()) return bad_input(tr("that roll has no move to choose"));
  const Choice choice{rules_, position, roll, moves, seed_for(seed_, position, roll)};
  return answer_line(rules_, moves.size() > 1 ? bot_->choose(choice) : moves.front()) + "\n";
}

}  // namespace ludo
