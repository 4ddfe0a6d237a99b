#include <csignal>
#include <tuple>

#include "app/commands/all_commands.hpp"
#include "base/files/folders.hpp"
#include "base/files/lock_file.hpp"
#include "base/formats/read_values.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "base/timestamp.hpp"
#include "online/addresses.hpp"
#include "session/lines/background_output.hpp"
#include "ui/words/online_words.hpp"

namespace ludo {
namespace {

struct ServeArguments {
  ListenArguments listen;
  Argument tables;
  Argument connections;
  Argument per_address;
};

Result<Limits> read_limits(const ServeArguments& arguments) {
  Limits limits;
  for (const auto& [flag, word, limit] :
       {std::tuple("--max-tables", arguments.tables, &limits.tables),
        std::tuple("--max-connections", arguments.connections, &limits.connections),
        std::tuple("--max-per-address", arguments.per_address, &limits.per_address)}) {
    const auto count = word ? read_count(*word, 1, 1'000'000) : *limit;
    if (!count) return failed_at(flag, count.error());
    *limit = static_cast<int>(*count);
  }
  return limits;
}

/// Connections must never take the descriptors that the journals need.
void fit_to_descriptors(Limits& limits, const Log& log) {
  constexpr std::size_t others = 64;
  const std::size_t wanted =
      others + limits.connections + (2 * static_cast<std::size_t>(limits.tables));
  const std::size_t allowed = allow_open_files(wanted);
  if (allowed >= wanted) return;
  const double share =
      (static_cast<double>(allowed) - others) / static_cast<double>(wanted - others);
  for (int* limit : {&limits.connections, &limits.tables})
    *limit = std::max(1, static_cast<int>(share * *limit));
  log(fmt::format("only {} files may be open, which is room for {} connections and {} tables",
                  allowed, limits.connections, limits.tables));
}

Result<> run_serve(const ServeArguments& arguments) {
  const auto listen_address = read_listen_address(arguments.listen);
  if (!listen_address) return Failed(listen_address.error());
  auto limits = read_limits(arguments);
  if (!limits) return Failed(limits.error());
  const std::string folder = data_folder() + "/server";
  const auto lock =
      make_folders_for(folder + "/lock").and_then([&] { return LockFile::take(folder + "/lock"); });
  if (!lock) return failed_at(folder, {lock.error().message, Error::Kind::failure});
  const auto key = ServerKey::load(folder);
  if (!key) return Failed(key.error());
  // The games go on when whatever reads the log has gone.
  std::signal(SIGPIPE, SIG_IGN);
  BackgroundOutput output;
  const Log log_line = [&](const std::string& text) {
    std::ignore = output.print(fmt::format("{} {}\n", time_now(), printable(text)));
  };
  fit_to_descriptors(*limits, log_line);

  EventLoop loop;
  Server server({loop, *limits, log_line, *key}, folder, Server::Kind::open_to_all);
  Address address{listen_address->host.value_or(""), listen_address->port.value_or(usual_port)};
  const auto port = server.listen(address);
  if (!port) return Failed(port.error());
  address.port = *port;
  Result<> saved;
  const SignalWatch signals(loop, {SIGTERM, SIGINT, SIGHUP}, [&](int) {
    log_line("stopping");
    const Result<> closed = server.close(Goodbye::Reason::stopping, [&] { loop.stop(); });
    if (saved) saved = closed;
  });
  const InEnglish english;
  server.tables().resume_all();
  log_line(fmt::format("listening on {}, with protocol {} and the tables in {}",
                       joined(addresses_to_tell(address), " and "), network_protocol, folder));
  log_line("the key's fingerprint is " + fingerprint_text(key->fingerprint()));
  loop.run();
  log_line("stopped");
  return saved;
}

}  // namespace

Command serve_command(DisplayArguments& /*display*/) {
  const auto typed = std::make_shared<ServeArguments>();
  Flags flags;
  const auto add_limit = [&](const char* name, Argument& argument, int usual) {
    flags.value(name, "N", argument, tr("The default is {count}.", "count"_a = usual));
  };
  flags.listening(typed->listen);
  add_limit("--max-tables", typed->tables, Limits{}.tables);
  add_limit("--max-connections", typed->connections, Limits{}.connections);
  add_limit("--max-per-address", typed->per_address, Limits{}.per_address);
  return {"serve", tr("Run many tables, with no screen."), flags.list,
          [typed] { return run_serve(*typed); }};
}

}  // namespace ludo
