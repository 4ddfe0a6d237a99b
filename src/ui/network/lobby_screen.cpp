#include "ui/network/lobby_screen.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/translate.hpp"
#include "bots/built_in.hpp"
#include "rules/presets.hpp"
#include "rules/standing.hpp"
#include "ui/menu/showcase.hpp"
#include "ui/table/pages.hpp"
#include "ui/table/seat_editor.hpp"
#include "ui/words/company_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/option_words.hpp"
#include "ui/words/rules_words.hpp"
#include "ui/words/story.hpp"

namespace ludo {
namespace {

// The rows are the four colours, the rules, and for the owner the start.
constexpr int lobby_rules_row = all_colours.size();
constexpr int lobby_start_row = lobby_rules_row + 1;

std::string note_on_person(const Attendance& attendance, Colour colour) {
  if (attendance.own.contains(colour))
    return attendance.own.size() == 1 ? tr("you") : tr("at this keyboard");
  return attendance.away.contains(colour) ? tr("away") : "";
}

FormRow lobby_seat_row(const Company& company, Colour colour) {
  const Attendance& attendance = company.attendance;
  const Seat& seat = attendance.seats[colour];
  FormRow row = seat_row(colour, seat);
  row.help = tell_seat(company, attendance.seats, colour);
  row.marked = attendance.own.contains(colour);
  if (seat.is_human()) {
    if (!seat.name.empty()) row.value = short_name(seat.name);
    row.note = note_on_person(attendance, colour);
  } else if (seat.is_open()) {
    row.value = tr("open");
    row.note.clear();
    if (!attendance.own.empty()) row.help += " " + tr("Enter takes this colour.");
  }
  if (seat.is_human() || !attendance.is_owner) {
    row.kind = FormRow::Kind::button;
    row.value = padded(row.value, SeatEditor::value_width - 2);
  } else {
    row.help += " " + tr("Left and Right change the seat.");
  }
  return row;
}

std::vector<FormRow> lobby_rows(const Company& company) {
  std::vector<FormRow> rows;
  rows.reserve(lobby_start_row + 1);
  for (const Colour colour : all_colours) rows.push_back(lobby_seat_row(company, colour));
  const Variant& variant = company.setup.variant;
  rows.push_back(button_row('r', tr("Rules"), tell_terms(company.terms)));
  rows.back().value = variant_title(variant);
  if (const auto preset = preset_rules(variant.name))
    rows.back().note = tell_changes(*preset, variant.rules);
  if (company.attendance.is_owner)
    rows.push_back(
        button_row('s', tr("Start the game"), tr("Bots take any seat that is still open.")));
  return rows;
}

TextPage lobby_rules_page(const Company& company, Size window) {
  const auto write = [setup = company.setup, terms = company.terms](PageText& page) {
    page.add({"", tell_terms(terms)});
    if (setup.position)
      page.add(
          {"", tr("The game starts from {position}.", "position"_a = to_string(*setup.position))});
    page.add_heading(tr("How to play: {rules}", "rules"_a = variant_title(setup.variant)));
    for (const std::string& paragraph : explain_rules(setup.variant.rules))
      page.add({"- ", paragraph});
  };
  return {tr("the rules of this table"), key_of('r'), write, window};
}

Seat next_offer(const Seat& seat, Pick pick) {
  std::vector<Seat> offers{{Seat::Kind::remote}};
  for (const BotKind& bot : all_bots()) offers.push_back({Seat::Kind::bot, std::string(bot.name)});
  offers.emplace_back();
  const auto now = static_cast<int>(std::ranges::find(offers, seat) - offers.begin());
  return offers[stepped(now, pick, static_cast<int>(offers.size()))];
}

Effects pick_lobby_seat(LobbyScreen& screen, Pick pick) {
  const Attendance& attendance = screen.talk.company.attendance;
  const Colour colour = all_colours[pick.item];
  const Seat& seat = attendance.seats[colour];
  if (pick.step == 0 && attendance.own.contains(colour)) {
    screen.mover = colour;
    screen.form.message = tr("To change colour, choose an open one.");
  } else if (pick.step == 0 && seat.is_open() && !attendance.own.empty()) {
    const bool has_mover = screen.mover && attendance.own.contains(*screen.mover);
    const Colour from = has_mover ? *screen.mover : clockwise(attendance.own).front();
    screen.mover = colour;
    return {.request = Wish(ChangeColour{from, colour})};
  } else if (attendance.is_owner && !seat.is_human()) {
    return {.request = Wish(SetSeat{colour, next_offer(seat, pick)})};
  } else {
    screen.form.message =
        tell_refusal(seat.is_open() ? Refusal::not_their_seat : Refusal::seat_taken);
  }
  return {};
}

Effects press_in_lobby(LobbyScreen& screen, const Input& input) {
  const Company& company = screen.talk.company;
  const auto key = command_in(input);
  if (screen.talk.takes(input)) return screen.talk.press(input);
  if (key == key_of('q')) return {.quit = true};
  if (key == key_of('m')) return {.request = Place::menu};
  if (key == key_of('w'))
    screen.page = company_page(company, company.attendance.seats, screen.window);
  if (key == key_of('?')) screen.page = lobby_rules_page(company, screen.window);
  const auto pick = screen.form.update(input, lobby_rows(company));
  if (!pick) return {};
  if (pick->item == lobby_start_row) return {.request = Wish(StartNow{})};
  if (pick->item != lobby_rules_row) return pick_lobby_seat(screen, *pick);
  screen.page = lobby_rules_page(company, screen.window);
  return {};
}

bool take_lobby_news(LobbyScreen& screen, const Company& company) {
  const auto news = tell_news(screen.talk.company, company);
  const bool has_come =
      count_people(company.attendance.seats) > count_people(screen.talk.company.attendance.seats);
  if (!news.empty()) screen.form.message = joined(news, " ");
  screen.talk.company = company;
  if (!company.attendance.is_owner)
    screen.form.cursor = std::min(screen.form.cursor, lobby_rules_row);
  return has_come;
}

/// The two things to read out. Returns the number of rows used.
int draw_way_in(Grid& grid, Rect area, const Theme& theme, const Company& company) {
  constexpr int indent = 2;
  constexpr int label_width = SeatEditor::label_width + 2;
  const int room = area.size.width - indent - label_width;
  std::string addresses = company.addresses.front();
  for (const std::string& other : std::span(company.addresses).subspan(1)) {
    const std::string more = list_with_or({addresses, other});
    if (columns_of(more) <= room) addresses = more;
  }
  grid.put(area.at(indent, 0), tr("Address"));
  grid.put(area.at(indent + label_width, 0), cut_to(addresses, room), theme.strong);
  grid.put(area.at(indent, 1), tr("Code"));
  grid.put(area.at(indent + label_width - 1, 1), " " + cut_to(company.code, room - 1) + " ",
           theme.selected);
  if (area.size.height < 17) return 3;
  grid.put(area.at(indent, 2), cut_to(join_command_line(company), area.size.width - indent),
           theme.faint);
  return 4;
}

}  // namespace

LobbyScreen::LobbyScreen(Company company) : talk{std::move(company)} {
  const ColourList own = clockwise(talk.company.attendance.own);
  form.cursor = own.empty() ? lobby_rules_row : static_cast<int>(own.front());
}

Effects update(LobbyScreen& screen, const Input& input, Time /*now*/) {
  note_common(input, screen.window, screen.form);
  if (const auto* company = std::get_if<Company>(&input))
    return {.bell = take_lobby_news(screen, *company) && screen.rings};
  if (const auto* refusal = std::get_if<Refusal>(&input))
    screen.form.message = tell_refusal(*refusal);
  if (screen.page) return {.quit = key_past_page(screen.page, input) == key_of('q')};
  const bool is_press = std::holds_alternative<Key>(input) || std::holds_alternative<Pick>(input);
  return is_press ? press_in_lobby(screen, input) : Effects{};
}

Grid draw(const LobbyScreen& screen, const Theme& theme) {
  if (screen.page) return screen.page->draw(theme);
  constexpr int help_rows = 2;
  const Company& company = screen.talk.company;
  Grid grid(screen.window, theme.ascii);
  Setup setup = company.setup;
  setup.seats = company.attendance.seats;
  auto [frame, body] =
      draw_showcase(grid, theme, setup.variant.rules, starting_board(setup), {66, 20});
  const bool is_up = company.line == Company::Line::up;
  draw_title(grid, frame, theme, tr("lobby"), is_up ? tell_watchers(company) : tr("NO CONNECTION"),
             !is_up);
  body = body.below(draw_way_in(grid, body, theme, company));

  const auto rows = lobby_rows(company);
  const Rect list = body.top(static_cast<int>(rows.size()) + 1 + help_rows);
  screen.form.draw(grid, {list, SeatEditor::label_width, SeatEditor::value_width, help_rows}, theme,
                   rows);
  body = body.below(list.size.height);
  const int chat_rows =
      screen.talk.draw_last_lines(grid, body.below(body.size.height > 2 ? 2 : 1), theme);
  put_wrapped(grid, body.top(body.size.height - chat_rows),
              is_up ? tell_start(company) : tell_line(company), theme.faint);

  if (screen.talk.draw_typing(grid, frame, theme)) return grid;
  std::vector<KeyHint> keys{chat_hint(), letter_hint('w', tr("who")), letter_hint('m', tr("menu")),
                            letter_hint('q', tr("quit"))};
  if (company.attendance.is_owner) keys.insert(keys.begin(), letter_hint('s', tr("start")));
  draw_key_hints(grid, frame, theme, screen.form.hints(theme, rows, keys), 2);
  return grid;
}

}  // namespace ludo
