#include <filesystem>

#include "app/cli/bot_arguments.hpp"
#include "app/cli/network_arguments.hpp"
#include "app/output.hpp"
#include "base/formats/read_values.hpp"
#include "base/text/translate.hpp"
#include "game/saves/save_file.hpp"
#include "online/secrets.hpp"

namespace ludo {
namespace {

Result<> check_hosting_flags(const PlayArguments& play) {
  if (play.seed)
    return bad_input(tr(
        "host takes no --seed: over the network the dice come from a secret, and from every player"));
  const auto dice = play.dice ? read_choice(*play.dice, dice_words) : 0;
  if (!dice) return failed_at("--dice", dice.error());
  if (static_cast<DiceMode>(*dice) == DiceMode::manual)
    return bad_input(tr("host takes no --dice manual: the others could not check a real die"));
  return {};
}

Result<std::string> table_to_resume(const HostArguments& arguments) {
  const PlayArguments& play = arguments.play;
  if (has_setup(play) || has_table_options(arguments.options))
    return bad_input(
        tr("--resume takes no rules, seats, position, --allow or --wait: the table has them"));
  const std::string code = arguments.code.value_or("");
  if (play.resume->empty()) {
    if (const auto id = unfinished_table(hosted_folder(), code)) return *id;
    return bad_input(code.empty()
                         ? tr("no unfinished game was hosted here; \"ludo host\" starts one")
                         : tr("no unfinished game with that code was hosted here"));
  }
  const auto saved = read_save(*play.resume);
  if (!saved) return Failed(saved.error());
  const std::string& id = saved->header.id;
  const std::string path = table_path(hosted_folder(), id);
  std::error_code ignored;
  if (!is_hex(id, table_id_digits) || !std::filesystem::exists(path, ignored))
    return failed_at(
        *play.resume,
        {tr("this game was not hosted here; \"ludo play --resume\" goes on with any game")});
  return read_table(path).and_then([&](const StoredTable& table) -> Result<std::string> {
    if (code.empty() || code_key(code) == code_key(table.header.plan.code)) return id;
    return failed_at("--code", {tr("that table has another code, which it keeps")});
  });
}

NewVisit begin_hosting(EventLoop& loop, const HostArguments& arguments, const Settings& settings,
                       const Luggage& luggage, std::vector<std::string>& notices) {
  if (arguments.name && (arguments.play.seats || arguments.play.resume))
    return bad_input(tr("--name goes with neither --seats nor --resume, which have the names"));
  if (arguments.play.resume) {
    return table_to_resume(arguments).and_then(
        [&](const std::string& id) { return host_table_again(loop, id, luggage); });
  }
  const auto plan =
      read_plan(arguments.play, arguments.options, arguments.code,
                arguments.name.value_or(usual_name(settings)), settings, *luggage.roster);
  if (!plan) return Failed(plan.error());
  const auto id = cut_off_table(hosted_folder(), *plan, luggage.listen_address);
  if (!id) return host_table(loop, *plan, luggage);
  notify(notices, tr("This table was cut off, so it goes on. For a new one, quit and host again."));
  return host_table_again(loop, *id, luggage);
}

}  // namespace

Result<> host_command(const HostArguments& arguments, const DisplayArguments& display) {
  if (auto fit = check_hosting_flags(arguments.play); !fit) return fit;
  std::vector<std::string> notices;
  auto settings = read_settings(display, notices);
  if (!settings) return Failed(settings.error());
  settings->tutor = arguments.play.tutor.value_or(settings->tutor);
  const auto listen_address = read_listen_address(arguments.listen);
  if (!listen_address) return Failed(listen_address.error());
  const auto roster = read_roster(arguments.play.bots);
  if (!roster) return Failed(roster.error());

  EventLoop loop;
  auto visit = begin_hosting(loop, arguments, *settings,
                             {arguments.play.save, *roster, *listen_address}, notices);
  const Result<> hosted = attend(loop, std::move(visit), *settings, *roster, notices);
  check_log(**roster);
  return hosted;
}

}  // namespace ludo
