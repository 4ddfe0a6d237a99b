// The session's part in a game over the network.
#include "app/screen_session.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/model/seats.hpp"
#include "ui/words/online_words.hpp"

namespace ludo {

Invitation ScreenSession::suggested_invitation() const {
  for (const Ticket& ticket : Tickets().all()) {
    if (!ticket.is_hosts())
      return {ticket.invitation.address,
              ticket.is_done ? "" : ticket.invitation.code,
              {ticket.invitation.names.front()}};
  }
  return {.names = {first_name_in(suggested_setup(Library(), settings_).seats)}};
}

Result<> ScreenSession::host(const HostTable& table) {
  forget_other_tables();
  if (!table.server.empty()) return call(open_table_on(loop_, table.server, table.plan, {}));
  const ListenAddress listen_address{table.only_loopback ? std::optional<std::string>("127.0.0.1")
                                                         : std::nullopt};
  return call(host_table(loop_, table.plan, {.roster = roster, .listen_address = listen_address}));
}

// The screen that asked stays until the table has answered, so that it can show why it didn't.
Result<> ScreenSession::call(NewVisit visit) {
  if (!visit) return Failed(visit.error());
  calling_ = std::move(*visit);
  calling_->client().hear([this](const Client::News& news) {
    const auto* online = std::get_if<OnlineStatus>(&news);
    if (online == nullptr) return;
    if (online->fault) {
      host_.send(Answer{Failed(with_offer_of_copy(*online->fault))});
    } else {
      const Size window = screens_.back().window;
      open_visit(std::move(calling_), {});
      host_.send(Resized{window});
    }
  });
  return {};
}

Error ScreenSession::with_offer_of_copy(const Error& error) const {
  if (!copy_offer_.stands()) return error;
  return {tr("{cause}. Choose it again to go on at this keyboard, from a copy.",
             "cause"_a = error.message)};
}

void ScreenSession::open_visit(std::unique_ptr<Visit> visit,
                               const std::vector<std::string>& notices) {
  close_screens();
  copy_offer_.withdraw();
  visit_ = std::move(visit);
  Client& client = visit_->client();
  client.listen([this](const Event& event) {
    tell_table_screen(event);
    tell_table_screen(SaveState{visit_->client().save_trouble()});
  });
  client.hear([this](const Client::News& news) {
    std::visit([this](const auto& each) { on_news(each); }, news);
  });
  std::vector<std::string> all = visit_->take_notices();
  all.insert(all.end(), notices.begin(), notices.end());
  open_table_screen(joined(all, " "));
}

void ScreenSession::open_table_screen(const std::string& message) {
  const Client& client = visit_->client();
  const OnlineStatus& online = client.online();
  Chat chat;
  if (!screens_.empty()) {
    // The game may begin in the middle of someone's sentence.
    if (const auto* lobby = std::get_if<LobbyScreen>(&screens_.front().screen)) chat = lobby->chat;
  }
  screens_.clear();
  edition_ = online.edition;
  if (edition_ == 0) {
    LobbyScreen lobby(online);
    lobby.form.message = message;
    lobby.rings = settings_.bell;
    screens_.push_back({std::move(lobby)});
    return;
  }
  GameScreen screen(client.game(), settings_);
  screen.online = online;
  screen.chat = chat;
  screen.message = message;
  screen.save_trouble = client.save_trouble();
  screen.guard.note(Key::enter, Clock::now());
  screens_.push_back({std::move(screen)});
}

void ScreenSession::on_news(const OnlineStatus& online) {
  if (online.edition == edition_) {
    tell_table_screen(online);
    return;
  }
  const Size window = screens_.back().window;
  open_table_screen(edition_ > 0 ? tell_game_replaced() : "");
  host_.send(Resized{window});
}

void ScreenSession::tell_table_screen(const Input& input) {
  if (screens_.size() == 1) {
    host_.send(input);
  } else {
    // It lies under a review, and has nothing to ask for but its next frame.
    update(screens_.front(), input, Clock::now());
  }
}

// They may hold the port, the save or the ticket that the next one needs.
void ScreenSession::forget_other_tables() {
  calling_.reset();
  departure_.renew();
  departed_.reset();
}

Result<> ScreenSession::put_visit_away() {
  forget_other_tables();
  if (!visit_) return {};
  return visit_->put_away(has_quit_ ? Visit::Parting::on_purpose : Visit::Parting::cut_off);
}

void ScreenSession::leave_table() {
  forget_other_tables();
  if (!visit_) return;
  departed_ = std::move(visit_);
  departed_->leave(Visit::Parting::on_purpose, departure_.guard([this] {
    loop_.post(departure_.guard([this] { departed_.reset(); }));
  }));
}

}  // namespace ludo
