#include "app/table_arguments.hpp"

#include "app/output.hpp"
#include "app/plain_visit.hpp"
#include "app/screen_session.hpp"
#include "base/translate.hpp"
#include "game/read_values.hpp"
#include "game/rule_file.hpp"
#include "game/seats.hpp"
#include "online/addresses.hpp"
#include "online/secrets.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

Result<Terms> read_terms(const TermsArguments& arguments) {
  Terms terms;
  for (const std::string& list : arguments.allow) {
    for (const std::string_view word : split(list, ',')) {
      const auto aid = read_choice(word, std::array<std::string_view, 2>{"hints", "undo"});
      if (!aid) return failed_at("--allow", aid.error());
      (*aid == 0 ? terms.hints : terms.undo) = true;
    }
  }
  if (!arguments.wait) return terms;
  const auto wait = read_count(*arguments.wait, 1, Terms::longest_wait);
  if (!wait) return failed_at("--wait", wait.error());
  terms.wait = static_cast<int>(*wait);
  return terms;
}

/// So that a refusal is an error like any other, with no screen in between.
Result<> await_answer(EventLoop& loop, Client& client) {
  client.hear([&](const Client::News&) { loop.stop(); });
  loop.run();
  client.hear({});
  return client.company().fault ? Failed(*client.company().fault) : Result<>();
}

}  // namespace

Result<Doorway> read_doorway(const ListenArguments& arguments) {
  Doorway doorway;
  if (arguments.address) {
    const auto host = read_host(*arguments.address);
    if (!host) return failed_at("--listen", host.error());
    doorway.host = *host;
  }
  if (arguments.port) {
    const auto port = read_port(*arguments.port);
    if (!port) return failed_at("--port", port.error());
    doorway.port = *port;
  }
  return doorway;
}

bool has_terms(const TermsArguments& arguments) {
  return !arguments.allow.empty() || arguments.wait;
}

Result<TablePlan> read_plan(const PlayArguments& play, const TermsArguments& terms,
                            const Argument& code, const std::string& name, const Settings& settings,
                            const Roster& roster) {
  auto setup =
      read_start(load_variant(play.rules.source.value_or(settings.rules), play.rules.house_rules),
                 play.position);
  if (!setup) return Failed(setup.error());
  const auto seats = play.seats ? read_seats(*play.seats, setup->position, roster.outside_names())
                                : hosting_seats(name, setup->position);
  if (!seats) return failed_at("--seats", seats.error());
  setup->seats = with_whole_paths(*seats);
  if (const auto fit = check_lobby_seats(*setup); !fit) return failed_at("--seats", fit.error());
  const auto chosen = code ? read_code(*code) : "";
  if (!chosen) return failed_at("--code", chosen.error());
  // A script may have nobody to say when.
  return read_terms(terms).map([&](const Terms& read) {
    return TablePlan{*setup, read, *chosen, play.seats || !is_at_terminal()};
  });
}

std::string usual_name(const Settings& settings) {
  return first_name_in(read_seats(settings.seats, std::nullopt).value_or(Seats{}));
}

Result<> attend(EventLoop& loop, NewVisit visit, const Settings& settings,
                const std::shared_ptr<Roster>& roster, const std::vector<std::string>& notices) {
  if (!visit) return Failed(visit.error());
  if (settings.plain) {
    LineInput input;
    return visit_plain(loop, **visit, settings, input);
  }
  if (auto answered = await_answer(loop, (*visit)->client()); !answered) return answered;
  ScreenSession session(loop, settings);
  session.roster = roster;
  session.open_visit(std::move(*visit), notices);
  return session.run_and_put_away();
}

}  // namespace ludo
