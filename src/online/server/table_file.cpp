#include "online/server/table_file.hpp"

#include <nlohmann/json.hpp>

#include "base/formats/json.hpp"
#include "base/formats/json_fields.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/model/seats.hpp"
#include "game/saves/save_file.hpp"
#include "online/addresses.hpp"
#include "online/message_parts.hpp"
#include "online/messages.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

constexpr std::string_view table_format_name = "ludo-table";

TableHeader table_header_from(JsonFields& fields) {
  if (fields.text("format") != table_format_name)
    fields.fail({tr("this is not a table's journal")});
  if (fields.number("version") != table_version) fields.fail({tr("this is from a newer ludo")});
  TableHeader header{
      hex_from(fields, "id", table_id_digits),
      printable(fields.text("opened")),
      {setup_from(fields), options_from(fields),
       fields.take("code", read_code(fields.text("code"))), flag_from(fields, "start_when_full")},
      hex_from(fields, "secret")};
  if (fields.has("host_token")) {
    header.host = {{fields.text("listen"), fields.take("port", read_port(fields.text("port")))},
                   hex_from(fields, "host_token")};
  }
  return header;
}

Lobby lobby_from(JsonFields& fields) {
  Lobby lobby{fields.take("seats", seats_from(fields.object("seats"))),
              secrets_from(fields, "holders"), secrets_from(fields, "contributions"),
              hex_from(fields, "owner"), flag_from(fields, "start_when_full")};
  for (const Colour colour : all_colours) {
    if (lobby.seats[colour].is_human() == lobby.holders[colour].empty())
      fields.fail({tr("the seats and their holders differ")});
  }
  return lobby;
}

void add_event(StoredTable& table, JsonFields& fields) {
  const Event event = event_from(fields);
  if (const auto refusal = table.game ? table.game->check(event) : Refusal::not_begun)
    fields.fail({describe(*refusal)});
  if (!fields.finish(true)) return;
  table.game->apply(event);
  table.transcript.lines += server_line(event);
  ++table.transcript.events;
}

Result<bool> add_line(StoredTable& table, std::string_view line) {
  return read_message<bool>(line, [&](JsonFields& fields, const std::string& type) {
    if (type == "host") {
      table.host_left = flag_from(fields, "left");
    } else if (type == "lobby" && !table.game) {
      table.lobby = lobby_from(fields);
    } else if (type == "start" && !table.game) {
      table.started = fields.text("started");
      const Setup setup = setup_from_lobby(table.header, table.lobby);
      if (fields.take("seats", check_seats(setup).map([] { return true; })))
        table.game.emplace(setup);
    } else {
      add_event(table, fields);
    }
    return true;
  });
}

}  // namespace

Setup setup_from_lobby(const TableHeader& header, const Lobby& lobby) {
  Setup setup = header.plan.setup;
  setup.seats = with_bots_in_open_seats(lobby.seats);
  return setup;
}

std::string table_header_line(const TableHeader& header) {
  const TablePlan& plan = header.plan;
  Json line{{"format", table_format_name},
            {"version", table_version},
            {"id", header.id},
            {"opened", header.opened},
            {"code", plan.code},
            {"secret", header.secret},
            {"start_when_full", plan.starts_when_full}};
  line.update(table_json(plan.setup, plan.options));
  line.update(setup_json(plan.setup));
  if (header.host) {
    line.update(Json{{"listen", header.host->listening.host},
                     {"port", header.host->listening.port},
                     {"host_token", header.host->token}});
  }
  return json_text(line);
}

std::string lobby_line(const Lobby& lobby) {
  return json_text({{"type", "lobby"},
                    {"seats", seats_json(lobby.seats)},
                    {"holders", secrets_json(lobby.holders)},
                    {"contributions", secrets_json(lobby.contributions)},
                    {"owner", lobby.owner},
                    {"start_when_full", lobby.starts_when_full}});
}

std::string start_line(const std::string& time) {
  return json_text({{"type", "start"}, {"started", time}});
}

std::string host_line(bool has_left) {
  return json_text({{"type", "host"}, {"left", has_left}});
}

Result<StoredTable> parse_table(std::string_view bytes, const std::string& path) {
  // Every line is written with its end, so one without is torn.
  bytes = bytes.substr(0, bytes.rfind('\n') + 1);
  const auto lines = split(bytes, '\n');
  const ParsedJson first = parse_json(lines.front()).value_or(nullptr);
  JsonFields fields(first);
  const auto header = fields.finish(table_header_from(fields));
  if (!header) return failed_at(file_line(path, 1), header.error());

  StoredTable table{.header = *header, .lobby = {}, .bytes = bytes.size()};
  for (std::size_t index = 1; index < lines.size(); ++index) {
    if (lines[index].empty()) continue;
    if (const auto added = add_line(table, lines[index]); !added)
      return failed_at(file_line(path, index + 1), added.error());
  }
  if (table.lobby.owner.empty()) return failed_at(path, {tr("the seats are missing")});
  return table;
}

Result<StoredTable> read_table(const std::string& path) {
  const auto bytes = read_file(path, largest_save);
  if (!bytes) return failed_at(path, bytes.error());
  return parse_table(*bytes, path);
}

}  // namespace ludo
