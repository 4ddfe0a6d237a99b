#include "game/saves/save_format.hpp"

#include <nlohmann/json.hpp>

#include "base/formats/json.hpp"
#include "base/formats/json_fields.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "base/timestamp.hpp"
#include "game/model/head_start.hpp"
#include "game/model/seats.hpp"
#include "game/saves/save_json.hpp"
#include "game/saves/save_lines.hpp"
#include "rules/options.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

std::string fresh_id() {
  return fmt::format("{:016x}", fresh_seed());
}

}  // namespace

SaveHeader new_header(const Setup& setup) {
  return {fresh_id(), time_now(), setup};
}

SaveHeader header_of_copy(SaveHeader header) {
  header.id = fresh_id();
  return header;
}

std::string header_line(const SaveHeader& header) {
  const bool is_version_1 =
      !has_head_start(header.setup) && !needs_version_2(header.setup.variant.rules);
  Json line{{"format", save_format_name},
            {"version", is_version_1 ? 1 : save_version},
            {"id", header.id},
            {"started", header.started}};
  line.update(setup_json(header.setup));
  if (header.origin != header.id) line["copy_of"] = header.origin;
  return json_text(line);
}

std::string event_line(const Event& event) {
  return json_text(event_json(event));
}

void check_version(JsonFields& fields, int known) {
  const int version = fields.number("version");
  if (version < 1) fields.fail({tr("there is no format version {found}", "found"_a = version)});
  if (version > known) {
    fields.fail({tr(
        "this save is from a newer ludo: its format is version {found}, and this one reads up to {known}",
        "found"_a = version, "known"_a = known)});
  }
}

Result<ParsedJson> read_header_object(std::string_view line, std::string_view format) {
  auto object = parse_save_line(line, true);
  if (!object) return object;
  const std::string found(trimmed(json_word(member_of(*object, "format")).value_or("")));
  if (same_word(found, format)) return object;
  if (same_word(found, empires_format_name))
    return bad_input(tr("this is a game of Empires; \"ludo empires --resume FILE\" opens it"));
  if (same_word(found, save_format_name))
    return bad_input(tr("this is a game of Ludo; \"ludo play --resume FILE\" opens it"));
  return bad_input(tr("this is not a saved game: the header is missing"));
}

Result<SaveHeader> read_header(std::string_view line) {
  const auto object = read_header_object(line, save_format_name);
  if (!object) return Failed(object.error());
  JsonFields fields(*object);
  check_version(fields, save_version);
  SaveHeader header{printable(fields.text("id")), printable(fields.text("started")),
                    setup_from(fields)};
  if (const auto fit = check_seats(header.setup); !fit) fields.fail(fit.error().at("seats"));
  if (fields.has("copy_of")) header.origin = printable(fields.text("copy_of"));
  return fields.finish(std::move(header));
}

Result<Event> read_event(std::string_view line) {
  const auto object = parse_save_line(line);
  if (!object) return Failed(object.error());
  JsonFields fields(*object);
  // A header is never rewritten, so a later kind of event says which version it needs.
  if (fields.has("version")) check_version(fields, save_version);
  return fields.finish(event_from(fields));
}

}  // namespace ludo
