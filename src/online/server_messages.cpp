// What a server says, written and read.
#include <algorithm>
#include <array>

#include <nlohmann/json.hpp>

#include "base/formats/json.hpp"
#include "base/formats/json_fields.hpp"
#include "base/formats/read_values.hpp"
#include "base/overloaded.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "bots/protocol.hpp"
#include "online/dice/dice_json.hpp"
#include "online/message_parts.hpp"
#include "online/messages.hpp"
#include "online/public_text.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

// In the order of the enumerators.
constexpr std::array<std::string_view, 30> refusal_words{
    "game_over",        "not_your_turn",   "not_begun",        "already_begun", "already_rolled",
    "not_rolled",       "no_such_roll",    "no_such_move",     "must_move",     "nothing_to_undo",
    "nothing_to_redo",  "wrong_dice",      "seat_not_in_play", "no_such_bot",   "unfit_net",
    "not_your_seat",    "not_your_choice", "game_begun",       "seat_taken",    "seat_unchanged",
    "seats_unfit",      "not_the_owner",   "hints_off",        "undo_off",      "too_fast",
    "too_many_changes", "no_such_watcher", "wrong_link",       "no_connection", "not_understood"};
static_assert(refusal_words.size() == static_cast<std::size_t>(Refusal::not_understood) + 1);

constexpr std::array<std::string_view, 18> goodbye_words{
    "other",    "version",    "malformed", "wrong_code", "table_gone",  "no_seat",
    "too_late", "code_taken", "no_tables", "table_full", "server_full", "busy",
    "flood",    "stalled",    "replaced",  "damaged",    "stopping",    "host_left"};
static_assert(goodbye_words.size() == static_cast<std::size_t>(Goodbye::Reason::host_left) + 1);

/// A later version may have more reasons.
template <typename Enum>
Enum reason_from(JsonFields& fields, std::span<const std::string_view> words, Enum otherwise) {
  const auto found = std::ranges::find(words, fields.text("reason"));
  return found != words.end() ? static_cast<Enum>(found - words.begin()) : otherwise;
}

Json welcome_json(const Welcome& welcome) {
  Json object{{"type", "welcome"},
              {"protocol", network_protocol},
              {"table", welcome.table},
              {"code", welcome.code}};
  object.update(table_json(welcome.setup, welcome.options));
  return object;
}

Json presence_json(const Presence& presence) {
  Json watchers = Json::object();
  for (const Watcher& watcher : presence.watchers)
    watchers[std::to_string(watcher.id)] = {{"name", watcher.name},
                                            {"wants_seat", watcher.wants_seat}};
  Json object{{"type", "table"},
              {"seats", seats_json(public_seats(presence.seats))},
              {"yours", colours_json(presence.own)},
              {"away", colours_json(presence.away)},
              {"timed_out", colours_json(presence.timed_out)},
              {"vacant", colours_json(presence.vacant)},
              {"watchers", watchers},
              {"owner", presence.is_owner},
              {"start_when_full", presence.starts_when_full},
              {"begun", presence.has_begun},
              {"rematch", presence.has_rematch},
              {"still", presence.stands_still}};
  if (!presence.save_error.empty()) object["unsaved"] = presence.save_error;
  return object;
}

Json started_json(const Started& started) {
  return {{"type", "start"},
          {"seats", seats_json(public_seats(started.seats))},
          {"seed", std::to_string(started.seed)},
          {"started", started.time},
          {"past", started.past}};
}

Json chat_json(const ChatLine& chat) {
  Json object{{"type", "chat"}, {"name", chat.name}, {"text", chat.text}};
  if (chat.colour) object["colour"] = to_string(*chat.colour);
  return object;
}

Json goodbye_json(const Goodbye& goodbye) {
  const InEnglish english;
  return {{"type", "error"},
          {"reason", to_string(goodbye.reason)},
          {"protocol", goodbye.protocol},
          {"text", goodbye.detail.empty() ? describe(goodbye).message : printable(goodbye.detail)}};
}

Seats told_seats(JsonFields& fields) {
  return public_seats(fields.take("seats", seats_from(fields.object("seats"))));
}

FromServer welcome_from(JsonFields& fields) {
  if (const int version = fields.number("protocol"); version != network_protocol)
    return OtherProtocol{version};
  return Welcome{hex_from(fields, "table", table_id_digits),
                 fields.take("code", read_code(fields.text("code"))), table_setup_from(fields),
                 options_from(fields)};
}

std::vector<Watcher> watchers_from(JsonFields& fields) {
  constexpr std::size_t most_watchers = 100;
  std::vector<Watcher> watchers;
  if (!fields.has("watchers")) return watchers;
  for (const auto& [id, value] : fields.object("watchers").items()) {
    if (watchers.size() == most_watchers) break;
    JsonFields inner(value);
    const Watcher watcher{parse_int(id).value_or(0), public_name(inner.text("name")),
                          inner.flag("wants_seat")};
    watchers.push_back(fields.take("watchers", inner.finish(watcher)));
  }
  std::ranges::sort(watchers, {}, &Watcher::id);
  return watchers;
}

Presence presence_from(JsonFields& fields) {
  Presence presence{.seats = told_seats(fields),
                    .own = colours_from(fields, "yours"),
                    .away = colours_from(fields, "away"),
                    .timed_out = colours_from(fields, "timed_out"),
                    .vacant = colours_from(fields, "vacant"),
                    .watchers = watchers_from(fields),
                    .is_owner = fields.flag("owner"),
                    .starts_when_full = fields.flag("start_when_full"),
                    .has_begun = fields.flag("begun"),
                    .has_rematch = fields.flag("rematch"),
                    .stands_still = fields.flag("still"),
                    .save_error = fields.has("unsaved") ? public_chat(fields.text("unsaved")) : ""};
  if (count_people(presence.seats, presence.own) != presence.own.size())
    fields.fail({tr("a seat of ours is not a person's")});
  return presence;
}

std::string time_from(JsonFields& fields) {
  constexpr std::string_view form = "0000-00-00T00:00:00.000Z";
  std::string time = fields.text("started");
  const auto fits = [](char sign, char wanted) {
    return wanted == '0' ? sign >= '0' && sign <= '9' : sign == wanted;
  };
  if (!std::ranges::equal(time, form, fits))
    fields.fail({tr("{word} is not a time", "word"_a = in_quotes(time))});
  return time;
}

Started started_from(JsonFields& fields) {
  return {told_seats(fields), fields.take("seed", read_seed(fields.text("seed"))),
          time_from(fields), fields.number("past")};
}

FromServer server_message_from(JsonFields& fields, const std::string& type) {
  if (is_event_type(type)) return public_event(event_from(fields));
  if (auto record = dice_record_from(fields, type)) return std::move(*record);
  if (type == "want_link") return WantLink{fields.number("draw")};
  if (type == "want_chain") return WantChain{fields.number("chain")};
  if (type == "clock") return Countdown{colour_from(fields), fields.number("seconds")};
  if (type == "table") return presence_from(fields);
  if (type == "ping") return Ping{};
  if (type == "welcome") return welcome_from(fields);
  if (type == "start") return started_from(fields);
  if (type == "refused") return reason_from(fields, refusal_words, Refusal::not_understood);
  if (type == "chat") {
    return ChatLine{public_name(fields.text("name")),
                    fields.has("colour") ? std::optional(colour_from(fields)) : std::nullopt,
                    public_chat(fields.text("text"))};
  }
  if (type == "error") {
    return Goodbye{reason_from(fields, goodbye_words, Goodbye::Reason::other),
                   fields.has("text") ? public_chat(fields.text("text")) : "",
                   fields.has("protocol") ? fields.number("protocol") : 0};
  }
  return Unknown{};
}

}  // namespace

std::string server_line(const FromServer& message) {
  const Json object = std::visit(
      Overloaded{
          [](const Welcome& welcome) { return welcome_json(welcome); },
          [](const Presence& presence) { return presence_json(presence); },
          [](const Started& started) { return started_json(started); },
          [](const Event& event) { return event_json(public_event(event)); },
          [](const DiceRecord& record) { return dice_record_json(record); },
          [](const WantChain& want) { return Json{{"type", "want_chain"}, {"chain", want.chain}}; },
          [](const WantLink& want) { return Json{{"type", "want_link"}, {"draw", want.draw}}; },
          [](const Countdown& countdown) {
            return Json{{"type", "clock"},
                        {"colour", to_string(countdown.colour)},
                        {"seconds", countdown.seconds}};
          },
          [](const ChatLine& chat) { return chat_json(chat); },
          [](const Refusal& refusal) {
            return Json{{"type", "refused"},
                        {"reason", refusal_words[static_cast<std::size_t>(refusal)]}};
          },
          [](const Ping&) { return Json{{"type", "ping"}}; },
          [](const Goodbye& goodbye) { return goodbye_json(goodbye); },
          [](const auto&) { return Json(); },
      },
      message);
  return json_text(object) + "\n";
}

std::string turn_line(const Game& game) {
  Json object{{"type", "turn"},
              {"colour", to_string(*game.actor())},
              {"position", to_string(game.position())}};
  if (game.roll()) object.update(moves_json(game.rules(), game.position(), *game.roll()));
  return json_text(object) + "\n";
}

std::string end_line(const Game& game) {
  return json_text({{"type", "end"}, {"position", to_string(game.position())}}) + "\n";
}

Result<FromServer> read_from_server(std::string_view line) {
  return read_message<FromServer>(line, server_message_from);
}

std::string_view to_string(Goodbye::Reason reason) {
  return goodbye_words[static_cast<std::size_t>(reason)];
}

}  // namespace ludo
