#include "online/server/table_file.hpp"

#include <nlohmann/json.hpp>

#include "base/formats/json.hpp"
#include "base/formats/json_fields.hpp"
#include "base/formats/read_values.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/model/seats.hpp"
#include "game/saves/save_lines.hpp"
#include "online/dice/dice_json.hpp"
#include "online/message_parts.hpp"
#include "online/messages.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

constexpr std::string_view table_format_name = "ludo-table";

TableHeader table_header_from(JsonFields& fields) {
  if (fields.text("format") != table_format_name)
    fields.fail({tr("this is not a table's journal")});
  if (const int version = fields.number("version"); version < 1 || version > table_version)
    fields.fail({tr("this is from a newer ludo")});
  TableHeader header{
      hex_from(fields, "id", table_id_digits),
      printable(fields.text("opened")),
      {setup_from(fields), options_from(fields),
       fields.take("code", read_code(fields.text("code"))), fields.flag("start_when_full")},
      hex_from(fields, "secret")};
  if (fields.has("host_token")) {
    header.host = {{fields.text("listen"), fields.take("port", read_port(fields.text("port")))},
                   hex_from(fields, "host_token")};
  }
  if (fields.has("previous")) header.previous = hex_from(fields, "previous", table_id_digits);
  header.has_made_up_code = fields.flag("made_up");
  return header;
}

Lobby lobby_from(JsonFields& fields) {
  Lobby lobby{
      fields.take("seats", seats_from(fields.object("seats"))),
      secrets_from(fields, "holders"),
      fields.has("commitments") ? secrets_from(fields, "commitments") : PerColour<std::string>(),
      hex_from(fields, "owner"),
      fields.flag("start_when_full"),
      colours_from(fields, "handed_over")};
  for (const Colour colour : all_colours) {
    if (lobby.seats[colour].is_human() == lobby.holders[colour].empty())
      fields.fail({tr("the seats and their holders differ")});
  }
  return lobby;
}

/// Adds a journal's lines to its table, one by one.
class TableReader {
public:
  TableReader(StoredTable& table, std::string_view journal, bool is_version_1)
      : table_(table), journal_(journal) {
    if (is_version_1) old_dice_ = {std::exchange(table.header.secret, {})};
  }

  /// `line` is a part of the journal.
  Result<bool> add_line(std::string_view line) {
    place_ = static_cast<std::size_t>(line.data() - journal_.data());
    return read_message<bool>(line, [&](JsonFields& fields, const std::string& type) {
      if (type == "host") {
        table_.host_left = fields.flag("left");
      } else if (type == "secret" && old_dice_) {
        table_.header.secret = hex_from(fields, "secret");
        old_dice_.reset();
      } else if (type == "lobby") {
        add_lobby(fields);
      } else if (type == "start" && !table_.game) {
        add_start(fields);
      } else if (!table_.game) {
        fields.fail({describe(Refusal::not_begun)});
      } else if (const auto record = dice_record_from(fields, type)) {
        add_record(fields, *record, journal_.substr(place_, line.size() + 1));
      } else {
        add_event(fields, event_from(fields));
      }
      return true;
    });
  }

private:
  void add_lobby(JsonFields& fields) {
    table_.lobby = lobby_from(fields);
    if (old_dice_) old_dice_->contributions = secrets_from(fields, "contributions");
    if (table_.game && taken(table_.lobby.seats) != taken(table_.game->seats()))
      fields.fail({describe(Refusal::seat_not_in_play)});
  }

  void add_start(JsonFields& fields) {
    table_.started = fields.text("started");
    const Setup setup = setup_from_lobby(table_.header, table_.lobby);
    if (!fields.take("seats", check_seats(setup).map([] { return true; }))) return;
    table_.game.emplace(setup);
    table_.dice = DiceLedger(setup.seats);
    if (old_dice_) add_record(fields, *old_dice_, server_line(*old_dice_));
  }

  void add_record(JsonFields& fields, const DiceRecord& record, std::string_view line) {
    if (const auto added = table_.dice.add(record, *table_.game); !added)
      fields.fail(added.error());
    table_.transcript.add(line, journal_, place_);
  }

  void add_event(JsonFields& fields, const Event& event) {
    if (const auto refusal = table_.game->check(event)) fields.fail({describe(*refusal)});
    if (const auto fair = table_.dice.add(event, *table_.game); !fair) fields.fail(fair.error());
    if (!fields.finish(true)) return;
    table_.game->apply(event);
    table_.transcript.add(server_line(event), journal_, place_);
  }

  StoredTable& table_;
  std::string_view journal_;
  std::size_t place_ = 0;
  std::optional<OldDice> old_dice_;  ///< until a table of version 1 gets its new secret
};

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
  if (!header.previous.empty()) line["previous"] = header.previous;
  if (header.has_made_up_code) line["made_up"] = true;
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
                    {"commitments", secrets_json(lobby.commitments)},
                    {"owner", lobby.owner},
                    {"start_when_full", lobby.starts_when_full},
                    {"handed_over", colours_json(lobby.handed_over)}});
}

std::string secret_line(const std::string& secret) {
  return json_text({{"type", "secret"}, {"secret", secret}});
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
  TableReader reader(table, bytes, fields.number("version") == 1);
  for (std::size_t index = 1; index < lines.size(); ++index) {
    if (lines[index].empty()) continue;
    if (const auto added = reader.add_line(lines[index]); !added)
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
