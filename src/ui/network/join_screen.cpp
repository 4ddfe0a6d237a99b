#include "ui/network/join_screen.hpp"

#include "base/text/translate.hpp"
#include "ui/network/fields.hpp"

namespace ludo {
namespace {

enum JoinRow : std::uint8_t { join_address, join_code, join_name, join_play, join_watch };

std::vector<FormRow> join_rows(const Invitation& invitation) {
  return {
      field_row(
          tr("Address"), invitation.address, fmt::format("192.168.1.5:{}", usual_port),
          tr("The host's screen shows it. Type it, or paste the whole \"ludo join\" line, and press Enter.")),
      field_row(tr("Code"), invitation.code, "K7M-4QX-B2WDH",
                tr("The host's screen shows it. Capitals and dashes make no difference.")),
      field_row(tr("Your name"), invitation.names.front(), tr("no name yet"),
                tr("What the others will call you.")),
      button_row('p', trc("at a table", "Play"), tr("Take a seat, or get your own back.")),
      button_row('w', trc("at a table", "Watch"), tr("Follow the game and chat, without a seat."))};
}

int columns_in(int row) {
  return row == join_name ? TextField::columns_of_a_name : columns_of_an_address;
}

}  // namespace

JoinScreen::JoinScreen(Invitation suggested)
    : invitation(std::move(suggested)),
      form(invitation.address.empty() ? join_address : join_code) {}

Effects update(JoinScreen& screen, const Input& input, Time /*now*/) {
  Invitation& invitation = screen.invitation;
  Form& form = screen.form;
  show_failure(input, form.message);
  const auto rows = join_rows(invitation);
  if (starts_field(form, rows, input, columns_in(form.cursor))) return {};
  if (const auto effects = way_back(input, form.is_typing())) return *effects;
  const auto pick = form.update(input, rows);
  if (!pick) return {};
  if (pick->item < join_play) {
    const std::array fields{&invitation.address, &invitation.code, &invitation.names.front()};
    pick_field(form, *fields[pick->item], input, columns_in(pick->item));
    if (pick->item != join_name && take_join_command(invitation, *fields[pick->item]))
      form.cursor = invitation.names.front().empty() ? join_name : join_play;
    return {};
  }
  if (invitation.address.empty() || invitation.code.empty()) {
    form.cursor = invitation.address.empty() ? join_address : join_code;
    form.message = tr("Type the address and the code first.");
    return {};
  }
  invitation.watches = pick->item == join_watch;
  form.message = tr("Calling {address}...", "address"_a = invitation.address);
  return {invitation};
}

Grid draw(const JoinScreen& screen, const Theme& theme) {
  return draw_small_form(screen.form, join_rows(screen.invitation), tr("join a game"),
                         screen.window, theme);
}

}  // namespace ludo
