// Which screens ScreenFrontend opens and closes, for a GoTo or for a game.
#include "session/screens/menu_screens.hpp"
#include "session/screens/screen_frontend.hpp"
#include "ui/words/online_words.hpp"

namespace ludo {

void ScreenFrontend::go_to(GoTo place, const std::string& message) {
  session_.cancel_opening();
  if (place == GoTo::back) stack_.pop();
  if (place == GoTo::back && !stack_.empty()) {
    send(Shown{});
  } else if (place == GoTo::back || place == GoTo::menu) {
    close_screens();
    session_.leave();
    show(main_menu_screen(message));
  } else if (place == GoTo::empires) {
    std::optional<empires::UnfinishedGame> left;
    auto* played = session_.game<EmpiresGame>();
    // First, since the game moves to another path if something has replaced its save.
    if (played != nullptr) played->journal.flush();
    if (played != nullptr && !played->game.world().is_over)
      left = {played->journal.path(), played->game.seats(), played->game.world()};
    const bool explains = played != nullptr && played->explains;
    close_screens();
    session_.leave();
    show(empires_menu_screen(session_.settings, message, left, explains));
  } else if (auto screen = screen_over_menu(place, session_.settings)) {
    show(std::move(*screen));
  } else {
    answer(Failed(screen.error()));
  }
}

void ScreenFrontend::show(StackedScreen screen) {
  stack_.push(std::move(screen));
  send(Shown{});
}

template <typename Screen>
void ScreenFrontend::show_on_top(Screen screen, const std::string& message) {
  screen.message = message;
  screen.has_way_back = !stack_.empty();
  show({{std::move(screen)}});
}

void ScreenFrontend::close_screens() {
  if (const PlayShell* shell = stack_.play_shell()) session_.settings = shell->settings;
  stack_.clear();
}

void ScreenFrontend::show_game(const std::string& message) {
  const auto show_ludo = [&] {
    close_screens();
    session_.link().listen([this](const Event& event) { send(GameNews(event)); });
    show_table(message);
  };
  session_.visit(Overloaded{
      [&](LocalGame&) { show_ludo(); },
      [&](RemoteGame& remote) {
        remote.client().listen_for_news([this](const Client::News& news) { on_table_news(news); });
        show_ludo();
      },
      [&](EmpiresGame& played) {
        close_screens();
        show_play_screen({{empires::PlayScreen(played.game, session_.settings, played.explains)}},
                         message);
      },
      [&](Replay& replay) {
        if (replay.reviews) {
          show_review({replay.saved.game}, message);
        } else {
          show_on_top(ReplayScreen(replay.saved.game, session_.settings), message);
        }
      },
      [&](EmpiresReplay& replay) {
        show_on_top(empires::ReplayScreen(replay.game, session_.settings), message);
      },
      [&](std::monostate) { go_to(GoTo::menu, message); },
  });
}

void ScreenFrontend::show_review(const ReviewGame& review, const std::string& message) {
  ReviewScreen screen(review.game, session_.settings.ascii);
  if (review.plays_seen > 0) screen.play = review.plays_seen - 1;
  show_on_top(std::move(screen), message);
}

/// The session's game of Ludo, or the lobby before it.
void ScreenFrontend::show_table(const std::string& message) {
  auto* remote = session_.game<RemoteGame>();
  const auto online = remote != nullptr ? std::optional(remote->client().online()) : std::nullopt;
  // The game may begin in the middle of someone's sentence.
  const auto* left = stack_.bottom_as<LobbyScreen>();
  const Chat chat = left != nullptr ? left->chat : Chat{};
  close_screens();
  generation_ = online ? online->generation : 0;
  if (online && generation_ == 0) {
    LobbyScreen lobby(*online);
    lobby.form.message = message;
    lobby.rings = session_.settings.bell;
    show({{std::move(lobby)}});
    return;
  }
  GameScreen screen(session_.link().game(), session_.settings);
  if (online) screen.sit_at(*online);
  screen.chat = chat;
  const bool has_people = count_people(screen.playback.game().players()) > 0;
  show_play_screen(
      {{std::move(screen)}, has_people ? family_loader(session_.save_path()) : nullptr}, message);
}

void ScreenFrontend::on_table_news(const Client::News& news) {
  const auto* online = std::get_if<OnlineStatus>(&news);
  if (online != nullptr && online->generation != generation_) {
    show_table(generation_ > 0 ? tell_game_replaced() : "");
  } else {
    std::visit([this](const auto& each) { send(GameNews(each)); }, news);
  }
}

void ScreenFrontend::show_play_screen(StackedScreen screen, const std::string& message) {
  stack_.push(std::move(screen));
  PlayShell& shell = *stack_.play_shell();
  shell.message = message;
  // The Enter that opened the game may still be down, and must not choose.
  shell.guard.note(Key::enter, Clock::now());
  send(Shown{});
}

}  // namespace ludo
