#include "session/session.hpp"

#include "base/text/language.hpp"
#include "base/text/locale.hpp"
#include "base/text/translate.hpp"
#include "empires/game/seating.hpp"
#include "game/saves/practice.hpp"
#include "session/closing_words.hpp"

namespace ludo {

Session::Session(Settings wanted, SessionOptions options)
    : settings(std::move(wanted)), options_(std::move(options)) {}

void Session::cancel_opening() {
  connecting_.reset();
  copy_offer_ = CopyOffer::none;
}

void Session::forget_last_attempt() {
  cancel_opening();
  notices_.clear();
  // A table that is being left may hold the port, the save or the ticket that the next game needs.
  departure_.renew();
  departed_.reset();
}

Seed Session::next_seed() {
  return options_.seed ? (*options_.seed)++ : fresh_seed();
}

ResumeOptions Session::resume_options(const std::string& path, bool accepts_copy) {
  return {.path = path,
          .copy = options_.copy,
          .copy_path = options_.save,
          .offer_copy = [this, accepts_copy] {
            if (!accepts_copy) copy_offer_ = CopyOffer::game_is_held;
            return accepts_copy;
          }};
}

Result<> Session::open(const StartGame& start) {
  forget_last_attempt();
  Setup setup = start.setup;
  setup.seed = next_seed();
  return play(start_game(Library(), setup, options_.save, options_.roster), true);
}

Result<> Session::open(const Retry& retry) {
  forget_last_attempt();
  return play(start_practice_game(Library(), retry, next_seed(), options_.save, options_.roster),
              false);
}

Result<> Session::open(const ResumeGame& resume) {
  forget_last_attempt();
  // A game over the network goes on at its table, unless a copy is wanted.
  const auto ticket = options_.copy ? std::nullopt : open_ticket_for(resume.path);
  if (ticket && !resume.accepts_copy) {
    copy_offer_ = CopyOffer::game_is_at_table;
    return connect(return_to_table(loop, *ticket, options_));
  }
  ResumeOptions options = resume_options(resume.path, resume.accepts_copy);
  options.copy = options.copy || ticket;
  return play(resume_game(Library(), options, options_.roster), false);
}

Result<> Session::open(const StartEmpires& start) {
  const auto civilisations = empires::read_civilisations(start.civilisations, taken(start.seats));
  if (!civilisations) return Failed(civilisations.error());
  return open(start.seats, *civilisations, start.explains);
}

Result<> Session::open(const Seats& seats, const empires::Civilisations& civilisations,
                       bool explains) {
  forget_last_attempt();
  const empires::Setup setup{.seats = seats, .seed = next_seed(), .civilisations = civilisations};
  return play(empires::start_game(empires::own_library(), setup, options_.save), true, explains);
}

Result<> Session::open(const ResumeEmpires& resume) {
  forget_last_attempt();
  const ResumeOptions options = resume_options(resume.path, resume.accepts_copy);
  return play(empires::resume_game(empires::own_library(), options), false, resume.explains);
}

Result<> Session::open(const WatchGame& watch) {
  forget_last_attempt();
  if (watch.reviews) {
    return open_saved_game(watch.path, notices_).and_then([&](SavedGame&& saved) {
      return open(Replay{std::move(saved), true});
    });
  }
  return open_either_save(watch.path, notices_).and_then([&](EitherSave&& saved) {
    return open(std::move(saved));
  });
}

Result<> Session::open(Replay replay) {
  make_way(false);
  game_ = std::make_unique<Replay>(std::move(replay));
  return {};
}

Result<> Session::open(EitherSave saved) {
  if (auto* of_ludo = std::get_if<SavedGame>(&saved)) return open(Replay{std::move(*of_ludo)});
  make_way(false);
  game_ = std::make_unique<EmpiresReplay>(
      EmpiresReplay{std::move(std::get<empires::SavedGame>(saved).game)});
  return {};
}

Result<> Session::open(const HostTable& host) {
  forget_last_attempt();
  SessionOptions options = options_;
  if (!host.server.empty()) return connect(open_table_on(loop, host.server, host.plan, options));
  if (host.only_loopback) options.listen.host = "127.0.0.1";
  if (host.port) options.listen.port = host.port;
  return connect(host_table(loop, host.plan, options));
}

Result<> Session::open(const Invitation& invitation) {
  forget_last_attempt();
  return connect(join_table(loop, invitation, options_));
}

Result<> Session::open(const Ticket& ticket) {
  forget_last_attempt();
  return connect(return_to_table(loop, ticket, options_));
}

Result<> Session::open(Rematch /*rematch*/) {
  if (const auto* played = game<EmpiresGame>()) return open(StartEmpires{played->game.players()});
  forget_last_attempt();
  return connect(game<RemoteGame>()->rematch());
}

Result<> Session::play(Result<JournaledGame> opened, bool is_new) {
  if (!opened) return Failed(opened.error());
  const auto dice = options_.dice;
  notices_ = opened->notices;
  make_way(is_new);
  game_ = std::make_unique<LocalGame>(loop, std::move(*opened));
  if (dice) link().submit({}, UseDice{*dice});
  return {};
}

Result<> Session::play(Result<empires::JournaledGame> opened, bool is_new, bool explains) {
  if (!opened) return Failed(opened.error());
  notices_ = opened->notices;
  make_way(is_new);
  game_ = std::make_unique<EmpiresGame>(
      EmpiresGame{std::move(opened->game), std::move(opened->journal), explains});
  return {};
}

Result<> Session::connect(NewRemoteGame remote) {
  if (!remote) return Failed(remote.error());
  connecting_ = std::move(*remote);
  notices_ = connecting_->take_notices();
  return {};
}

/// The last game goes before the next is made, since the two may share an outside bot.
void Session::make_way(bool is_new) {
  leave();
  is_new_ = is_new;
  options_ = {.roster = options_.roster, .seed = options_.seed};
  copy_offer_ = CopyOffer::none;
}

void Session::when_open(const std::function<void(const Result<>&)>& then) {
  if (!connecting_) {
    then({});
    return;
  }
  connecting_->client().listen_for_news([this, then](const Client::News& news) {
    const auto* online = std::get_if<OnlineStatus>(&news);
    if (online == nullptr) return;
    connecting_->client().listen_for_news({});
    if (online->fault) {
      then(Failed(*online->fault));
      return;
    }
    auto answered = std::move(connecting_);
    make_way(false);
    game_ = std::move(answered);
    then({});
  });
}

Result<> Session::wait_until_open(const Task& then) {
  std::optional<Result<>> result;
  when_open([&](const Result<>& opened) {
    result = opened;
    if (opened) then();
    loop.stop();
  });
  // The loop also returns when another task stops it.
  while (!result) loop.run();
  if (!*result) connecting_.reset();
  return *result;
}

GameLink& Session::link() {
  if (auto* remote = game<RemoteGame>()) return remote->client();
  return game<LocalGame>()->table;
}

Journal* Session::journal() {
  return visit(Overloaded{
      [](LocalGame& local) { return &local.journal; },
      [](EmpiresGame& played) { return &played.journal; },
      [](RemoteGame& remote) { return remote.client().journal(); },
      [](auto& /*replay_or_none*/) -> Journal* { return nullptr; },
  });
}

std::string Session::save_path() {
  return journal() != nullptr ? journal()->path() : "";
}

std::optional<std::string> Session::save() {
  // A table writes each event of Ludo down by itself.
  auto* played = game<EmpiresGame>();
  if (played == nullptr) return link().save_error();
  empires::save_news(played->game, played->journal);
  return played->journal.write_error();
}

void Session::leave() {
  connecting_.reset();
  if (Journal* open = journal()) open->flush();
  if (auto* remote = std::get_if<std::unique_ptr<RemoteGame>>(&game_)) {
    departure_.renew();
    departed_ = std::move(*remote);
    // The screen has already asked whether to leave a game that is not saved.
    std::ignore = departed_->leave(Parting::on_purpose, departure_.guard([this] {
      loop.post(departure_.guard([this] { departed_.reset(); }));
    }));
  }
  game_ = {};
}

Result<> Session::close(const Result<>& outcome, Parting parting) {
  forget_last_attempt();
  Result<> closed = outcome;
  std::string next_step;
  bool has_begun = !is_new_;
  visit(Overloaded{
      [&](LocalGame& local) {
        const Game& played = local.table.game();
        has_begun = has_begun || !played.history().empty() || played.undos() > 0;
        report_bot_faults(played);
        next_step = next_step_for(played);
      },
      [&](EmpiresGame& played) {
        has_begun = has_begun || !played.game.history().empty();
        next_step = next_step_for(played.game);
      },
      [&](RemoteGame& remote) {
        if (const auto& fault = remote.client().online().fault; fault && outcome)
          closed = Failed(*fault);
        const Result<> saved = remote.leave(parting, [this] { loop.stop(); });
        if (closed) closed = saved;
        loop.run();
        if (journal() != nullptr) next_step = next_step_for(link().game());
      },
      [](auto& /*replay_or_none*/) {},
  });
  if (Journal* open = journal(); open != nullptr && !outcome && !has_begun) {
    // The game was never shown, and must not pass for the latest unfinished game.
    open->discard();
  } else if (open != nullptr) {
    report_where_saved(*open, next_step);
  }
  report_log_error(*options_.roster);
  game_ = {};
  return closed;
}

Result<> Session::change_setting(const std::string& change) {
  std::ignore = apply_setting(settings, change);
  settings.ascii = settings.ascii || !locale_is_utf8();
  Result<> spoken = use_language(settings.language);
  if (const auto stored = change_settings(settings_path(), std::vector{change}); !stored)
    return bad_input(
        tr("It holds only until you quit: {cause}", "cause"_a = stored.error().message));
  return spoken;
}

}  // namespace ludo
