// What a client says, written and read.
#include <nlohmann/json.hpp>

#include "base/formats/json.hpp"
#include "base/formats/json_fields.hpp"
#include "base/overloaded.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "bots/built_in.hpp"
#include "game/model/seats.hpp"
#include "online/dice/dice_json.hpp"
#include "online/message_parts.hpp"
#include "online/messages.hpp"
#include "online/public_text.hpp"

namespace ludo {
namespace {

Json join_json(const Join& join) {
  Json names = Json::array();
  for (const std::string& name : join.names) names.push_back(public_name(name));
  Json object{{"type", "join"},
              {"protocol", network_protocol},
              {"code", join.code},
              {"token", join.token},
              {"names", names}};
  if (!join.colours.empty()) object["colours"] = colours_json(join.colours);
  if (join.watches) object["watch"] = true;
  if (!join.table.empty()) object["table"] = join.table;
  if (join.rematch) object["rematch"] = true;
  return object;
}

Json open_json(const Open& open) {
  Json object{{"type", "open"},
              {"protocol", network_protocol},
              {"token", open.token},
              {"name", public_name(open.name)},
              {"seats", seats_json(public_seats(open.plan.setup.seats))},
              {"start_when_full", open.plan.starts_when_full}};
  if (!open.plan.code.empty()) object["code"] = open.plan.code;
  object.update(table_json(open.plan.setup, open.plan.options));
  return object;
}

Json act_json(const Act& act) {
  Json object{{"type", "roll"}, {"colour", to_string(act.colour)}};
  if (const auto* pick = std::get_if<PickMove>(&act.action)) {
    object["type"] = "move";
    object["from"] = pick->from;
    if (pick->step) object["step"] = *pick->step;
  } else if (const auto* hint = std::get_if<TakeHint>(&act.action)) {
    object["type"] = "hint";
    if (hint->stopped) object["stopped"] = *hint->stopped;
    if (hint->step) object["step"] = *hint->step;
  } else if (!std::holds_alternative<RollDie>(act.action)) {
    object = {{"type", std::holds_alternative<Undo>(act.action) ? "undo" : "redo"}};
  }
  return object;
}

Json link_json(const GiveLink& given) {
  Json object{{"type", "link"}, {"draw", given.draw}, {"link", given.link}};
  if (!given.before.empty()) object["before"] = links_json(given.before);
  return object;
}

Json request_json(const LobbyRequest& request) {
  return std::visit(
      Overloaded{
          [](const Say& say) { return Json{{"type", "say"}, {"text", public_chat(say.text)}}; },
          [](const ChangeColour& change) {
            return Json{
                {"type", "sit"}, {"from", to_string(change.from)}, {"to", to_string(change.to)}};
          },
          [](const SetSeat& set) {
            return event_json(public_event(SeatChanged{set.colour, set.seat}));
          },
          [](StartNow) { return Json{{"type", "start"}}; },
          [](const GiveSeat& give) {
            return Json{{"type", "give"}, {"colour", to_string(give.colour)}, {"to", give.watcher}};
          },
          [](StillHere) { return Json{{"type", "here"}}; },
      },
      request);
}

/// A client may name no net and no outside program, so a bot's name needs no `built_in` mark.
Seat checked_seat(JsonFields& fields, Seat seat) {
  if (seat.kind != Seat::Kind::bot)
    return {seat.kind, seat.is_human() ? public_name(seat.name) : ""};
  if (const BotKind* bot = find_bot(seat.name)) return {seat.kind, std::string(bot->name)};
  fields.fail({tr("{word} is not a built-in bot", "word"_a = in_quotes(seat.name))});
  return seat;
}

Join join_from(JsonFields& fields) {
  Join join{.code = public_chat(fields.text("code")),
            .token = hex_from(fields, "token"),
            .names = fields.texts("names"),
            .colours = colours_from(fields, "colours"),
            .watches = fields.flag("watch"),
            .table = fields.has("table") ? hex_from(fields, "table", table_id_digits) : "",
            .rematch = fields.flag("rematch"),
            .wants_turns = fields.flag("turns")};
  if (join.names.size() > all_colours.size())
    fields.fail({tr("there are more names than colours")});
  if (join.names.empty()) join.names.emplace_back();
  for (std::string& name : join.names) name = public_name(name);
  return join;
}

Open open_from(JsonFields& fields) {
  Open open{{.setup = table_setup_from(fields),
             .options = options_from(fields),
             .code = fields.has("code") ? fields.take("code", read_code(fields.text("code"))) : "",
             .starts_when_full = fields.flag("start_when_full")},
            hex_from(fields, "token"),
            fields.has("name") ? public_name(fields.text("name")) : "",
            fields.flag("turns")};
  Setup& setup = open.plan.setup;
  setup.seats = fields.take("seats", seats_from(fields.object("seats")));
  for (Seat& seat : setup.seats.values) seat = checked_seat(fields, seat);
  if (const auto fit = check_lobby_seats(setup); !fit) fields.fail(fit.error().at("seats"));
  return open;
}

FromClient first_message_from(JsonFields& fields, const std::string& type) {
  if (const int version = fields.number("protocol"); version != network_protocol)
    return OtherProtocol{version};
  if (type == "join") return join_from(fields);
  if (type == "open") return open_from(fields);
  return Unknown{};
}

FromClient client_message_from(JsonFields& fields, const std::string& type) {
  if (type == "link") {
    return GiveLink{fields.number("draw"), hex_from(fields, "link"),
                    fields.has("before") ? links_from(fields, "before") : Links()};
  }
  if (type == "roll") return Act{colour_from(fields), RollDie{}};
  if (type == "move") {
    const auto moved = std::get<Moved>(event_from(fields));
    return Act{moved.colour, PickMove{moved.from, moved.step}};
  }
  if (type == "hint") {
    const auto hinted = std::get<Hinted>(event_from(fields));
    return Act{hinted.colour, TakeHint{hinted.stopped, hinted.step}};
  }
  if (type == "undo") return Act{{}, Undo{}};
  if (type == "redo") return Act{{}, Redo{}};
  if (type == "pong") return Pong{};
  if (type == "leave") return Leave{};
  if (type == "commit") return Commit{fields.number("chain"), hex_from(fields, "commitment")};
  if (type == "give") return LobbyRequest(GiveSeat{colour_from(fields), fields.number("to")});
  if (type == "here") return LobbyRequest(StillHere{});
  if (type == "say") return LobbyRequest(Say{public_chat(fields.text("text"))});
  if (type == "sit")
    return LobbyRequest(ChangeColour{colour_from(fields, "from"), colour_from(fields, "to")});
  if (type == "seat")
    return LobbyRequest(SetSeat{colour_from(fields), checked_seat(fields, seat_from(fields))});
  if (type == "start") return LobbyRequest(StartNow{});
  // A later version may begin with a message that we don't know.
  if (type == "join" || type == "open" || fields.has("protocol"))
    return first_message_from(fields, type);
  return Unknown{};
}

}  // namespace

std::string client_line(const FromClient& message) {
  const Json object = std::visit(
      Overloaded{
          [](const Join& join) { return join_json(join); },
          [](const Open& open) { return open_json(open); },
          [](const Commit& commit) {
            return Json{
                {"type", "commit"}, {"chain", commit.chain}, {"commitment", commit.commitment}};
          },
          [](const GiveLink& given) { return link_json(given); },
          [](const Act& act) { return act_json(act); },
          [](const LobbyRequest& request) { return request_json(request); },
          [](const Leave&) { return Json{{"type", "leave"}}; },
          [](const Pong&) { return Json{{"type", "pong"}}; },
          [](const auto&) { return Json(); },
      },
      message);
  return json_text(object) + "\n";
}

Result<FromClient> read_from_client(std::string_view line) {
  return read_message<FromClient>(line, client_message_from);
}

}  // namespace ludo
