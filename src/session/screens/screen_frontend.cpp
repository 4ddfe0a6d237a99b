#include "session/screens/screen_frontend.hpp"

#include "base/overloaded.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/config/saved_rules.hpp"
#include "session/puzzle_sources.hpp"
#include "session/screens/menu_screens.hpp"
#include "ui/themes.hpp"

namespace ludo {
namespace {

Error as_failed_rematch(const Error& error) {
  return {tr("No rematch: {cause}.", "cause"_a = error.message)};
}

}  // namespace

ScreenFrontend::ScreenFrontend(Session& session)
    : session_(session),
      host_(session.loop, {[this](const Input& input) { send(input); },
                           [this](Size window) {
                             stack_.resize(window);
                             send(Shown{});
                           },
                           [this](ColourDepth depth) {
                             const Settings& settings = session_.settings;
                             return draw(stack_.top(),
                                         make_theme(settings.theme, depth, settings.ascii));
                           }}) {}

Result<> ScreenFrontend::run(std::optional<GoTo> menu, const std::vector<std::string>& notices) {
  if (menu) {
    go_to(*menu, joined(notices, " "));
  } else {
    show_game(joined(notices, " "));
  }
  return run_to_the_end();
}

Result<> ScreenFrontend::run(const PuzzlePlan& plan, const std::vector<std::string>& notices) {
  StackedScreen stacked = puzzle_screen(plan, session_.settings);
  auto& screen = std::get<PuzzleScreen>(stacked.any.screen);
  screen.has_way_back = false;
  if (!notices.empty()) screen.message = joined(notices, " ");
  show(std::move(stacked));
  return run_to_the_end();
}

Result<> ScreenFrontend::run_to_the_end() {
  const Result<> shown = host_.run();
  return session_.close(shown, has_quit_ ? Parting::on_purpose : Parting::cut_off);
}

void ScreenFrontend::send(Message message) {
  if (!host_.is_running()) return;
  messages_.push_back(std::move(message));
  if (messages_.size() > 1) return;
  for (; !messages_.empty() && host_.is_running(); messages_.pop_front())
    deliver(messages_.front());
  load_soon();
}

void ScreenFrontend::deliver(const Message& message) {
  const auto* input = std::get_if<Input>(&message);
  AnyScreen& screen = input != nullptr ? stack_.top() : stack_.bottom();
  const Effects effects =
      std::visit([&](const auto& each) { return update(screen, each, Clock::now()); }, message);
  if (PlayShell* shell = stack_.play_shell()) shell->save_error = session_.save();
  // A game that lies under its review has nothing to ask for.
  if (&screen != &stack_.top()) return;
  const auto wake = effects.get<Wake>();
  host_.note_update(wake ? std::optional(wake->at) : std::nullopt, effects.has<Proceed>());
  for (const Effect& effect : effects) {
    carry_out(effect);
    if (is_request(effect)) break;
  }
}

void ScreenFrontend::carry_out(const Effect& effect) {
  const auto pass_on = [&](std::optional<Refusal> refusal) {
    if (refusal) send(GameNews(*refusal));
  };
  std::visit(
      Overloaded{
          [](Wake) {},
          [&](Bell) { host_.ring_bell(); },
          [&](Quit) {
            has_quit_ = true;
            host_.stop();
          },
          [&](const Submission& act) { pass_on(session_.link().submit(act.seat, act.action)); },
          [&](Proceed) { session_.link().proceed(); },
          [&](const LobbyRequest& request) {
            pass_on(session_.game<RemoteGame>()->client().request(request));
          },
          [&](GoTo place) { go_to(place); },
          [&](const ReviewGame& review) { show_review(review, ""); },
          [&](const ChangeSetting& setting) { answer(session_.change_setting(setting.change)); },
          [&](const NoteSolved& solved) { answer(note_solved(solved.key)); },
          [&](const SaveRules& save) { answer(save_rules(save.variant.name, save.variant.rules)); },
          [&](Rematch rematch) { show_when_open(session_.open(rematch), as_failed_rematch); },
          [&](const ResumeGame& request) { resume(request); },
          [&](const ResumeEmpires& request) { resume(request); },
          [&](const auto& request) { show_when_open(session_.open(request)); },
      },
      effect);
}

void ScreenFrontend::answer(const Result<>& result) {
  send(Answer{result});
}

void ScreenFrontend::load_soon() {
  if (!stack_.is_loading() || std::exchange(is_load_posted_, true)) return;
  host_.after_frame([this] {
    is_load_posted_ = false;
    stack_.load();
    send(Shown{});
  });
}

// The screen that asked stays until the game is open, so that it can show a failure.
void ScreenFrontend::show_when_open(const Result<>& opening, const WordFailure& word_failure) {
  const auto then = [this, word_failure](const Result<>& opened) {
    if (opened) {
      show_game(joined(session_.take_notices(), " "));
    } else {
      answer(Failed(word_failure(opened.error())));
    }
  };
  if (opening) {
    session_.when_open(then);
  } else {
    then(opening);
  }
}

void ScreenFrontend::resume(const ResumeScreen::Request& request) {
  Result<> opening = std::visit([&](const auto& each) { return session_.open(each); }, request);
  const Session::CopyOffer offer = session_.copy_offer();
  const bool is_held = offer == Session::CopyOffer::game_is_held;
  if (is_held)
    opening = failure(tr("Another ludo has this game open, perhaps in a login that was cut off."));
  const bool is_asking = std::holds_alternative<ResumeScreen>(stack_.top().screen);
  if (offer != Session::CopyOffer::none && !is_asking) show({{ResumeScreen(request, is_held)}});
  show_when_open(opening);
}

}  // namespace ludo
