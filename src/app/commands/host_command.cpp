#include <filesystem>

#include "app/commands/all_commands.hpp"
#include "base/formats/read_values.hpp"
#include "base/text/translate.hpp"
#include "game/saves/save_file.hpp"
#include "online/secrets.hpp"
#include "online/table_code.hpp"
#include "session/output.hpp"
#include "session/run_session.hpp"
#include "session/suggestions.hpp"

namespace ludo {
namespace {

struct HostArguments {
  GameArguments game;
  BotArguments bots;
  ListenArguments listen;
  TableOptionArguments table_options;
  Argument code;
  Argument name;
  Argument dice;
};

Result<> check_hosting_flags(const HostArguments& arguments) {
  if (arguments.game.seed)
    return bad_input(
        tr("host takes no --seed: over the network the dice come from the host and every player"));
  const auto dice = arguments.dice ? read_choice(*arguments.dice, dice_words) : 0;
  if (!dice) return failed_at("--dice", dice.error());
  if (static_cast<DiceMode>(*dice) == DiceMode::manual)
    return bad_input(tr("host takes no --dice manual: the others could not check a real die"));
  return {};
}

Result<std::string> table_to_resume(const HostArguments& arguments) {
  const GameArguments& game = arguments.game;
  if (game.has_setup() || arguments.table_options.has_any())
    return bad_input(tr(
        "--resume takes no rules, seats, position, --allow, --wait or --turn-time: the table has them"));
  const std::string code = arguments.code.value_or("");
  if (game.resume->empty()) {
    if (const auto id = unfinished_table(hosted_folder(), code)) return *id;
    return bad_input(code.empty()
                         ? tr("no unfinished game was hosted here; \"ludo host\" starts one")
                         : tr("no unfinished game with that code was hosted here"));
  }
  const auto saved = read_save(*game.resume);
  if (!saved) return Failed(saved.error());
  const std::string& id = saved->header.id;
  const std::string path = table_path(hosted_folder(), id);
  std::error_code ignored;
  if (!is_hex(id, table_id_digits) || !std::filesystem::exists(path, ignored))
    return failed_at(
        *game.resume,
        {tr("this game was not hosted here; \"ludo play --resume\" goes on with any game")});
  return read_table(path).and_then([&](const StoredTable& table) -> Result<std::string> {
    if (code.empty() || code_key(code) == code_key(table.header.plan.code)) return id;
    return failed_at("--code", {tr("that table has another code, which it keeps")});
  });
}

Result<> open_hosted(Session& session, const HostArguments& arguments,
                     const SessionOptions& options, std::vector<std::string>& notices) {
  // A ticket with no address is the host's own.
  const auto host_again = [&](const std::string& id) { return session.open(Ticket{.table = id}); };
  if (arguments.name && (arguments.game.seats || arguments.game.resume))
    return bad_input(tr("--name goes with neither --seats nor --resume, which have the names"));
  if (arguments.game.resume) return table_to_resume(arguments).and_then(host_again);
  const auto plan = read_plan(arguments.game, arguments.table_options, arguments.code,
                              arguments.name.value_or(usual_name(session.settings)),
                              session.settings, *options.roster);
  if (!plan) return Failed(plan.error());
  const auto id = cut_off_table(hosted_folder(), *plan, options.listen);
  if (!id) return session.open(HostTable{*plan});
  warn(notices.emplace_back(
      tr("This table was cut off, so it goes on. For a new one, quit and host again.")));
  return host_again(*id);
}

Result<> run_host(const HostArguments& arguments, const DisplayArguments& display) {
  if (auto fit = check_hosting_flags(arguments); !fit) return fit;
  std::vector<std::string> notices;
  auto settings = read_settings(display, notices);
  if (!settings) return Failed(settings.error());
  settings->tutor = arguments.game.tutor.value_or(settings->tutor);
  const auto listen_address = read_listen_address(arguments.listen);
  if (!listen_address) return Failed(listen_address.error());
  const auto roster = read_roster(arguments.bots);
  if (!roster) return Failed(roster.error());

  const SessionOptions options{
      .roster = *roster, .save = arguments.game.save, .listen = *listen_address};
  Session session(*settings, options);
  return open_hosted(session, arguments, options, notices).and_then([&] {
    return run_game(session, notices);
  });
}

}  // namespace

Command host_command(DisplayArguments& display) {
  const auto typed = std::make_shared<HostArguments>();
  Flags flags;
  flags.listening(typed->listen);
  flags.value("--code", "CODE", typed->code,
              tr("What others must know to come. By default one is made up."));
  flags.value("--name", "NAME", typed->name, tr("Your name, if there is no --seats."));
  flags.table(typed->game, typed->table_options);
  flags.saving_and_tutor(typed->game);
  flags.bots(typed->bots);
  flags.value("--seed", "N", typed->game.seed, "");
  flags.value("--dice", "auto", typed->dice, "");
  flags.display(display);
  return {"host", tr("Open a table for friends on other machines."), flags.list,
          [typed, &display] { return run_host(*typed, display); }};
}

}  // namespace ludo
