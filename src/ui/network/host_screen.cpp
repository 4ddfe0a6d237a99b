#include "ui/network/host_screen.hpp"

#include <algorithm>
#include <array>

#include "base/formats/read_values.hpp"
#include "base/text/translate.hpp"
#include "game/model/seats.hpp"
#include "ui/network/fields.hpp"
#include "ui/words/online_words.hpp"

namespace ludo {
namespace {

using Where = HostScreen::Where;

enum HostRow : std::uint8_t {
  host_next,
  host_gap,
  host_hints,
  host_undo,
  host_wait,
  host_turn_time,
  host_where,
  host_place  ///< the server, or else the port
};

constexpr std::array usual_waits{15, 30, 60, 120, 300, 900};
constexpr std::array usual_turn_times{0, 30, 60, 90, 180, 300};

void step_through(std::span<const int> values, int& value, Pick pick) {
  const auto now = std::ranges::find(values, value) - values.begin();
  value = values[stepped(static_cast<int>(now), pick, static_cast<int>(values.size()))];
}

Result<std::optional<std::uint16_t>> typed_port(const HostScreen& screen) {
  if (screen.where == Where::server || screen.port.empty()) return std::nullopt;
  return read_port(screen.port).map([](std::uint16_t port) { return std::optional(port); });
}

FormRow host_choice(std::string label, std::string value, std::string help) {
  return {.kind = FormRow::Kind::choice,
          .label = std::move(label),
          .value = std::move(value),
          .help = std::move(help)};
}

FormRow where_row(Where where) {
  const std::array values{tr("anyone with the code"), tr("this machine only"),
                          tr("anyone, on a server")};
  const auto index = static_cast<std::size_t>(where);
  return host_choice(tr("Open to"), values[index],
                     tell_table_place(where == Where::server, where == Where::loopback));
}

std::vector<FormRow> host_rows(const HostScreen& screen) {
  const auto allowed = [](bool is) { return is ? tr("allowed") : trc("not allowed", "off"); };
  std::vector<FormRow> rows{
      button_row('s', tr("Choose the players and the rules"), tell_table_options(screen.options)),
      {},
      host_choice(
          tr("Hints"), allowed(screen.options.hints),
          tr("Also the winning chances, the risks and the tutor. The others see each hint that is taken.")),
      host_choice(
          tr("Undo"), allowed(screen.options.undo),
          tr("Players may take back their own last choice, until someone else has made one.")),
      host_choice(trc("time before a bot plays", "Wait"), wait_text(screen.options.wait),
                  tr("After this long, a bot plays for someone who is away, until they are back.")),
      host_choice(
          tr("Turn time"),
          screen.options.turn_time > 0 ? wait_text(screen.options.turn_time) : tr("no limit"),
          tr("While another person waits, a bot makes the turn of someone who takes longer than this.")),
      where_row(screen.where)};
  if (screen.where == Where::server) {
    rows.push_back(field_row(tr("Server"), screen.server, fmt::format("example.org:{}", usual_port),
                             tr("Type its address, and press Enter.")));
  } else {
    rows.push_back(field_row(
        trc("network", "Port"), screen.port, std::to_string(usual_port),
        tr("For friends across the internet, your router must forward this port to this machine.")));
  }
  return rows;
}

void pick_host_row(HostScreen& screen, Pick pick, const Input& input) {
  TableOptions& options = screen.options;
  if (pick.item == host_hints) {
    options.hints = !options.hints;
  } else if (pick.item == host_undo) {
    options.undo = !options.undo;
  } else if (pick.item == host_wait) {
    step_through(usual_waits, options.wait, pick);
  } else if (pick.item == host_turn_time) {
    step_through(usual_turn_times, options.turn_time, pick);
  } else if (pick.item == host_where) {
    screen.where = static_cast<Where>(stepped(static_cast<int>(screen.where), pick, 3));
  } else if (pick.item == host_place) {
    pick_field(screen.form, screen.where == Where::server ? screen.server : screen.port, input,
               columns_of_an_address);
    if (screen.form.cursor > host_place) screen.form.cursor = host_next;
  } else if (screen.where == Where::server && screen.server.empty()) {
    screen.form.cursor = host_place;
    screen.form.message = tr("Type the server's address first.");
  } else if (const auto port = typed_port(screen); !port) {
    screen.form.cursor = host_place;
    screen.form.message = port.error().message;
  } else {
    screen.shows_game = true;
  }
}

Effects use_hosted_game(HostScreen& screen, const Input& input, Time now) {
  screen.game.window = screen.window;
  Effects effects = update(screen.game, input, now);
  if (effects.has<GoTo>()) {
    screen.shows_game = false;
    return {};
  }
  const auto start = effects.get<StartGame>();
  if (!start) return effects;
  const std::string server = screen.where == Where::server ? screen.server : "";
  if (!server.empty()) screen.game.form.message = tr("Calling {address}...", "address"_a = server);
  return {HostTable{{start->setup, screen.options},
                    server,
                    screen.where == Where::loopback,
                    *typed_port(screen)}};
}

}  // namespace

HostScreen::HostScreen(const Setup& suggested, const std::vector<SavedRules>& saved, Speed pace)
    : game(setup_for_hosting(suggested), saved, pace, SeatEditor::Mode::hosting) {}

Effects update(HostScreen& screen, const Input& input, Time now) {
  if (screen.shows_game) return use_hosted_game(screen, input, now);
  show_failure(input, screen.form.message);
  const auto rows = host_rows(screen);
  if (starts_field(screen.form, rows, input, columns_of_an_address)) return {};
  if (const auto effects = way_back(input, screen.form.is_typing())) return *effects;
  if (const auto pick = screen.form.update(input, rows)) pick_host_row(screen, *pick, input);
  return screen.shows_game ? use_hosted_game(screen, Shown{}, now) : Effects{};
}

Grid draw(const HostScreen& screen, const Theme& theme) {
  if (screen.shows_game) return draw(screen.game, theme);
  return draw_small_form(screen.form, host_rows(screen), tr("host a game"), screen.window, theme);
}

}  // namespace ludo
