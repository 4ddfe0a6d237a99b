#include "empires/ui/menu/start_screen.hpp"

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "empires/game/seating.hpp"
#include "empires/ui/board/panes.hpp"
#include "empires/ui/play/pages.hpp"
#include "empires/ui/words/reports.hpp"
#include "empires/ui/words/story.hpp"
#include "empires/ui/words/terms.hpp"
#include "ui/words/names.hpp"

namespace ludo::empires {
namespace {

constexpr int form_width = 66;

SeatEditor editor_for(const Seats& seats, SeatEditor::Mode mode) {
  SeatEditor editor(seats, mode);
  editor.offer_bots(
      {{Seat::Kind::bot, "random"}, {Seat::Kind::bot, "medium"}, {Seat::Kind::bot, "hard"}},
      [](const Seat& bot) { return bot_blurb(level_of(bot).value()); });
  return editor;
}

int start_row(const StartScreen& screen) {
  return screen.unfinished || screen.pending.is_searching() ? 1 : 0;
}

int first_seat_row(const StartScreen& screen) {
  return start_row(screen) + 3;
}

int first_civilisation_row(const StartScreen& screen) {
  return first_seat_row(screen) + static_cast<int>(all_colours.size()) + 1;
}

FormRow civilisation_row(const StartScreen& screen, Colour colour) {
  const auto civilisation = screen.civilisations[colour];
  if (!taken(screen.players.seats()).contains(colour)) return {};
  return {.kind = FormRow::Kind::choice,
          .label = player_name(screen.players.seats(), colour),
          .value = civilisation ? name_of(*civilisation) : tr("by lot"),
          .help = civilisation
                      ? tell_civilisation(usual_numbers, *civilisation)
                      : tr("Each civilisation has gifts of its own, which suit another plan."),
          .colour = colour};
}

/// Steps through the civilisations that nobody else has, and the lot.
void step_civilisation(Civilisations& civilisations, ColourSet seated, Colour colour, Pick pick) {
  constexpr int by_lot = count_of<Civilisation>;
  for (const Colour each : all_colours) {
    if (!seated.contains(each)) civilisations[each].reset();
  }
  auto& own = civilisations[colour];
  do {
    const int index = stepped(own ? static_cast<int>(*own) : by_lot, pick, by_lot + 1);
    own = index == by_lot ? std::nullopt : std::optional(every<Civilisation>[index]);
  } while (!check_civilisations(civilisations));
}

std::vector<FormRow> start_rows(const StartScreen& screen) {
  const Seats& seats = screen.players.seats();
  const auto fit = check_seating(seats);
  std::vector<FormRow> rows;
  if (const auto& game = screen.unfinished)
    rows.push_back(button_row('c', tr("Continue"), tell_so_far(game->world, game->seats)));
  if (screen.pending.is_searching()) rows.push_back(PendingContinue::row());
  rows.insert(
      rows.end(),
      {button_row('s', tr("Start the game"),
                  fit ? tr("{names} will play.", "names"_a = player_names(seats, taken(seats)))
                      : tr("Not yet: {cause}.", "cause"_a = fit.error().message)),
       {},
       {.label = tr("Players")}});
  std::ranges::move(screen.players.rows(), std::back_inserter(rows));
  rows.push_back({.label = tr("Civilisations")});
  for (const Colour colour : all_colours) rows.push_back(civilisation_row(screen, colour));
  rows.insert(rows.end(), {{},
                           {.kind = FormRow::Kind::tick,
                            .label = tr("Explain each phase"),
                            .help = tr("A few lines on each phase, the first time that it comes."),
                            .marked = screen.explains},
                           button_row('?', tr("Rules"), tr("How to play, and every key."))});
  return rows;
}

Effects pick_start_row(StartScreen& screen, const FormRow& row, Pick pick, const Input& input) {
  if (row.colour && pick.item >= first_civilisation_row(screen)) {
    step_civilisation(screen.civilisations, taken(screen.players.seats()), *row.colour, pick);
  } else if (row.colour) {
    screen.players.pick(screen.form, pick, input, {first_seat_row(screen), start_row(screen)});
  } else if (row.kind == FormRow::Kind::tick) {
    screen.explains = !screen.explains;
  } else if (row.key == key_of('c') && screen.pending.is_searching()) {
    screen.pending.pick();
  } else if (row.key == key_of('c')) {
    return {ResumeEmpires{screen.unfinished->path, screen.explains}};
  } else if (row.key == key_of('?')) {
    screen.page = help_page(usual_numbers, screen.ascii);
  } else if (check_seating(screen.players.seats())) {
    return {StartEmpires{screen.players.seats(), screen.explains,
                         civilisations_text(screen.civilisations, taken(screen.players.seats()))}};
  }
  return {};
}

/// Draws the map of the game to continue, or else a sample map with the chosen players.
void draw_world(Grid& grid, Rect area, const Theme& theme, const StartScreen& screen) {
  static const Map sample = Chance(1).map(usual_numbers);
  const bool continues = screen.unfinished && screen.form.cursor == 0;
  const Seats& seats = continues ? screen.unfinished->seats : screen.players.seats();
  World world = continues ? screen.unfinished->world
                          : new_world(usual_numbers, sample,
                                      taken(seats).size() > 1 ? taken(seats) : four_colours,
                                      screen.civilisations);
  if (!continues) world.revealed.set();
  draw_map({grid, area, theme, world, seats});
}

}  // namespace

StartScreen::StartScreen(const Seats& seats, std::optional<UnfinishedGame> last_game,
                         bool is_new_player)
    : players(editor_for(seats, SeatEditor::Mode::new_game)),
      unfinished(std::move(last_game)),
      explains(is_new_player) {}

Effects update(StartScreen& screen, const Input& input, Time /*now*/) {
  show_failure(input, screen.form.message);
  if (screen.pending.should_open(input) && screen.unfinished)
    return {ResumeEmpires{screen.unfinished->path, screen.explains}};
  if (screen.page) return quit_on(key_past_page(screen.page, input, screen.window));
  if (screen.players.takes(screen.form, screen.form.cursor - first_seat_row(screen), input))
    return {};
  if (const auto effects = way_back(input, screen.form.is_typing())) return *effects;
  const auto rows = start_rows(screen);
  const int cursor = screen.form.cursor;
  const auto pick = screen.form.update(input, rows);
  // The rules are read on the way to a choice, so the cursor stays at that choice.
  if (command_in(input) == key_of('?')) screen.form.cursor = cursor;
  return pick ? pick_start_row(screen, rows[pick->item], *pick, input) : Effects{};
}

Grid draw(const StartScreen& screen, const Theme& theme) {
  constexpr int narrowest_form = 32;
  if (screen.page) return screen.page->draw(screen.window, theme);
  if (auto list = screen.players.draw_list(screen.window, theme)) return std::move(*list);
  Grid grid(screen.window, theme.ascii);
  const auto rows = start_rows(screen);
  const int beside = least_pane.width + 1;
  const bool has_map = screen.window.holds({beside + narrowest_form + 2, least_pane.height + 4});
  const Rect frame =
      centred_in(screen.window, {form_width + (has_map ? beside : 0), usual_window.height});
  Rect body = inside(frame);
  if (has_map) {
    draw_world(grid, {body.corner, least_pane}, theme, screen);
    body = {body.at(beside, 0), {body.size.width - beside, body.size.height}};
  }
  draw_title(grid, frame, theme, tr("Empires: cities, armies and four ways to win"));
  const auto help = wrapped(rows[screen.form.cursor].help, body.size.width);
  const int help_rows = std::max(4, static_cast<int>(help.size()));
  screen.form.draw(grid, {body, SeatEditor::label_width, SeatEditor::value_width, help_rows}, theme,
                   rows);
  draw_key_hints(
      grid, frame, theme,
      screen.form.hints(theme, rows, {letter_hint('s', tr("start")), escape_hint(tr("back"))}), 2);
  return grid;
}

SeatsDialog seats_dialog(const Game& game) {
  SeatEditor editor = editor_for(game.seats(), SeatEditor::Mode::in_game);
  editor.remember(game.setup().seats);
  editor.remember(game.seats());
  return {std::move(editor), game.world().actor(), ""};
}

}  // namespace ludo::empires
