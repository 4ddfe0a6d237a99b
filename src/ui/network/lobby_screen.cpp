#include "ui/network/lobby_screen.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "rules/presets.hpp"
#include "rules/standing.hpp"
#include "ui/menu/menu_layout.hpp"
#include "ui/menu/seat_editor.hpp"
#include "ui/play/pages.hpp"
#include "ui/words/names.hpp"
#include "ui/words/online_words.hpp"
#include "ui/words/option_words.hpp"
#include "ui/words/story.hpp"

namespace ludo {
namespace {

// The rows are the four colours, the rules, and for the owner the start.
constexpr int lobby_rules_row = all_colours.size();
constexpr int lobby_start_row = lobby_rules_row + 1;

std::string note_on_person(const Presence& presence, Colour colour) {
  if (presence.own.contains(colour))
    return presence.own.size() == 1 ? tr("you") : tr("at this keyboard");
  return presence.away.contains(colour) ? tr("away") : "";
}

FormRow lobby_seat_row(const OnlineStatus& online, Colour colour) {
  const Presence& presence = online.presence;
  const Seat& seat = presence.seats[colour];
  FormRow row = seat_row(colour, seat);
  row.help = tell_seat(online, presence.seats, colour);
  row.marked = presence.own.contains(colour);
  if (seat.is_human()) {
    row.note = note_on_person(presence, colour);
  } else if (seat.is_open()) {
    row.value = trc("a seat that nobody has", "open");
    row.note.clear();
    if (!presence.own.empty()) row.help += " " + tr("Enter takes this colour.");
  }
  if (seat.is_human() || !presence.is_owner) {
    row.kind = FormRow::Kind::button;
    row.value = padded(row.value, SeatEditor::value_width - 2);
  } else {
    row.help += " " + tr("Left and Right change the seat.");
  }
  return row;
}

std::vector<FormRow> lobby_rows(const OnlineStatus& online) {
  std::vector<FormRow> rows;
  rows.reserve(lobby_start_row + 1);
  for (const Colour colour : all_colours) rows.push_back(lobby_seat_row(online, colour));
  const Variant& variant = online.setup.variant;
  rows.push_back(button_row('r', tr("Rules"), tell_table_options(online.options)));
  rows.back().value = variant_title(variant);
  if (const Preset* preset = preset_of(variant))
    rows.back().note = tell_changes(preset->rules, variant.rules);
  if (online.presence.is_owner)
    rows.push_back(
        button_row('s', tr("Start the game"), tr("Bots take any seat that is still open.")));
  return rows;
}

TextPage lobby_rules_page(const OnlineStatus& online) {
  const auto write = [setup = online.setup, options = online.options](PageText& page) {
    page.add({"", tell_table_options(options)});
    if (setup.position)
      page.add(
          {"", tr("The game starts from {position}.", "position"_a = to_string(*setup.position))});
    page.add_heading(tr("How to play: {rules}", "rules"_a = variant_title(setup.variant)));
    add_rules(page, setup.variant.rules);
  };
  return {tr("the rules of this table"), key_of('r'), write};
}

Seat next_seat_choice(const Seat& seat, Pick pick) {
  std::vector<Seat> choices = ladder_seats();
  choices.insert(choices.begin(), {Seat::Kind::remote});
  choices.emplace_back();
  const auto now = static_cast<int>(std::ranges::find(choices, seat) - choices.begin());
  return choices[stepped(now, pick, static_cast<int>(choices.size()))];
}

Effects pick_lobby_seat(LobbyScreen& screen, Pick pick) {
  const Presence& presence = screen.online.presence;
  const Colour colour = all_colours[pick.item];
  const Seat& seat = presence.seats[colour];
  if (pick.step == 0 && presence.own.contains(colour)) {
    screen.mover = colour;
    screen.form.message = tr("To change colour, choose an open one.");
  } else if (pick.step == 0 && seat.is_open() && !presence.own.empty()) {
    const bool has_mover = screen.mover && presence.own.contains(*screen.mover);
    const Colour from = has_mover ? *screen.mover : clockwise(presence.own).front();
    screen.mover = colour;
    return {LobbyRequest(ChangeColour{from, colour})};
  } else if (presence.is_owner && !seat.is_human()) {
    return {LobbyRequest(SetSeat{colour, next_seat_choice(seat, pick)})};
  } else {
    screen.form.message =
        tell_refusal(seat.is_open() ? Refusal::not_their_seat : Refusal::seat_taken);
  }
  return {};
}

Effects press_in_lobby(LobbyScreen& screen, const Input& input) {
  const OnlineStatus& online = screen.online;
  const auto key = command_in(input);
  if (screen.giving) return update_give_seat(screen.giving, input);
  if (screen.chat.takes(input)) return screen.chat.press(input);
  if (key == key_of('q')) return {Quit{}};
  if (key == key_of('m')) return {GoTo::menu};
  if (key == key_of('g')) {
    open_give_seat(screen.giving, screen.form.message, online, online.presence.seats);
    return {};
  }
  if (key == key_of('w')) screen.page = online_page(online, online.presence.seats);
  if (key == key_of('?')) screen.page = lobby_rules_page(online);
  const auto pick = screen.form.update(input, lobby_rows(online));
  if (!pick) return {};
  if (pick->item == lobby_start_row) return {LobbyRequest(StartNow{})};
  if (pick->item != lobby_rules_row) return pick_lobby_seat(screen, *pick);
  screen.page = lobby_rules_page(online);
  return {};
}

bool take_lobby_news(LobbyScreen& screen, const OnlineStatus& online) {
  const auto news = tell_news(screen.online, online);
  const bool has_come =
      count_people(online.presence.seats) > count_people(screen.online.presence.seats);
  if (!news.empty()) screen.form.message = joined(news, " ");
  screen.online = online;
  if (!online.presence.is_owner) screen.form.cursor = std::min(screen.form.cursor, lobby_rules_row);
  return has_come;
}

std::string lobby_status(const OnlineStatus& online) {
  if (online.link != OnlineStatus::Link::up) return tell_link(online);
  if (!online.presence.save_error.empty()) return tell_save_error(online.presence.save_error);
  const std::string hold_up = tell_hold_up(online);
  return hold_up.empty() ? tell_start(online) : hold_up;
}

/// Returns the number of rows used.
int draw_address_and_code(Grid& grid, Rect area, const Theme& theme, const OnlineStatus& online) {
  constexpr int indent = 2;
  constexpr int label_width = SeatEditor::label_width + 2;
  const int room = area.size.width - indent - label_width;
  std::string addresses = online.addresses.front();
  for (const std::string& other : std::span(online.addresses).subspan(1)) {
    const std::string more = list_with_or({addresses, other});
    if (columns_of(more) <= room) addresses = more;
  }
  grid.put(area.at(indent, 0), tr("Address"));
  grid.put(area.at(indent + label_width, 0), cut_to(addresses, room), theme.strong);
  grid.put(area.at(indent, 1), tr("Code"));
  grid.put(area.at(indent + label_width - 1, 1), " " + cut_to(online.code, room - 1) + " ",
           theme.selected);
  if (area.size.height < 17) return 3;
  int row = 2;
  const auto add = [&](const std::string& text) {
    row +=
        put_wrapped(grid, {area.at(indent, row), {area.size.width - indent, 2}}, text, theme.faint);
  };
  add(join_command_line(online));
  // With a chosen code, only people who compare this can tell the host from an impostor.
  if (!online.code_proves_key) add(tr("Key {key}", "key"_a = fingerprint_text(online.fingerprint)));
  return row + 1;
}

}  // namespace

LobbyScreen::LobbyScreen(OnlineStatus status) : online(std::move(status)) {
  const ColourList own = clockwise(online.presence.own);
  form.cursor = own.empty() ? lobby_rules_row : static_cast<int>(own.front());
}

Effects update(LobbyScreen& screen, const Input& input, Time /*now*/) {
  if (screen.page) return quit_on(key_past_page(screen.page, input, screen.window));
  return is_key_or_click(input) ? press_in_lobby(screen, input) : Effects{};
}

Effects update(LobbyScreen& screen, const GameNews& news, Time /*now*/) {
  if (const auto* refusal = std::get_if<Refusal>(&news))
    screen.form.message = tell_refusal(*refusal);
  const auto* online = std::get_if<OnlineStatus>(&news);
  const bool has_come = online != nullptr && take_lobby_news(screen, *online);
  return has_come && screen.rings ? Effects{Bell{}} : Effects{};
}

Grid draw(const LobbyScreen& screen, const Theme& theme) {
  if (screen.page) return screen.page->draw(screen.window, theme);
  if (screen.giving) return screen.giving->draw(screen.window, theme);
  constexpr int help_rows = 2;
  const OnlineStatus& online = screen.online;
  Grid grid(screen.window, theme.ascii);
  Setup setup = online.setup;
  setup.seats = online.presence.seats;
  auto [frame, body] =
      draw_menu_layout(grid, theme, setup.variant.rules, starting_board(setup), {66, 20});
  const bool is_up = online.link == OnlineStatus::Link::up;
  draw_title(grid, frame, theme, tr("lobby"), is_up ? tell_watchers(online) : tr("NO CONNECTION"),
             !is_up);
  body = body.below(draw_address_and_code(grid, body, theme, online));

  const auto rows = lobby_rows(online);
  const Rect list = body.top(static_cast<int>(rows.size()) + 1 + help_rows);
  screen.form.draw(grid, {list, SeatEditor::label_width, SeatEditor::value_width, help_rows}, theme,
                   rows);
  body = body.below(list.size.height);
  const int chat_rows =
      draw_chat_lines(grid, body.below(body.size.height > 2 ? 2 : 1), theme, online);
  // As news, the status may stand above already.
  if (const std::string status = lobby_status(online); status != screen.form.message)
    put_wrapped(grid, body.top(body.size.height - chat_rows), status, theme.faint);

  if (screen.chat.draw_typing(grid, frame, theme)) return grid;
  std::vector<KeyHint> keys{chat_hint(), letter_hint('w', tr("who")), letter_hint('m', tr("menu")),
                            letter_hint('q', tr("quit"))};
  if (online.presence.can_give_seat()) keys.insert(keys.begin(), give_seat_hint());
  if (online.presence.is_owner) keys.insert(keys.begin(), letter_hint('s', tr("start")));
  draw_key_hints(grid, frame, theme, screen.form.hints(theme, rows, keys), 2);
  return grid;
}

}  // namespace ludo
