#include "session/lines/setup_questions.hpp"

#include <array>

#include "base/formats/read_values.hpp"
#include "base/text/suggest.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "bots/ladder.hpp"
#include "empires/game/seating.hpp"
#include "empires/ui/plain/plain_words.hpp"
#include "empires/ui/words/story.hpp"
#include "game/config/rule_file.hpp"
#include "game/config/saved_rules.hpp"
#include "game/library/family_reader.hpp"
#include "game/library/recent_games.hpp"
#include "game/model/head_start.hpp"
#include "game/model/seats.hpp"
#include "online/addresses.hpp"
#include "rules/words.hpp"
#include "session/saved_games.hpp"
#include "session/suggestions.hpp"
#include "ui/plain/plain_words.hpp"
#include "ui/words/family_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/online_words.hpp"
#include "ui/words/rules_words.hpp"

namespace ludo {
namespace {

using Options = std::vector<Question::Option>;

/// "italian pawns=3 teams=yes". A name may have spaces in it, and a house rule has none.
Result<Variant> read_rules_line(std::string_view line, const Variant& usual) {
  std::vector<std::string> name;
  std::vector<std::string> house_rules;
  for (const std::string_view word : split(line, ' '))
    (word.find('=') == std::string_view::npos ? name : house_rules).emplace_back(word);
  const std::string source(trimmed(joined(name, " ")));
  return load_variant(source.empty() ? usual.name : source, house_rules);
}

bool ask_for_rules(LineDriver& driver, Variant& variant) {
  std::string text;
  for (const auto& [name, summary] : all_rules_names())
    text += fmt::format("  {}: {}\n", printable(name), summary);
  text +=
      tr("Type a name and any house rules, as in kids pawns=3, or press Enter for these: {rules}.",
         "rules"_a = variant_title(variant)) +
      "\n";
  return driver.ask({text, "rules", [&](std::string_view line) {
                       return (line.empty() ? variant : read_rules_line(line, variant))
                           .map([&](const Variant& read) { variant = read; });
                     }});
}

// TRANSLATORS: in this and the like, the words before the colon are English in every language.
Options rules_options(Variant& variant) {
  const auto explain = [&](std::string_view) { return joined(explain_rules(variant.rules), "\n"); };
  const auto save =
      [&variant, warned = std::string()](std::string_view typed) mutable -> Result<std::string> {
    const std::string name = printable(typed);
    if (std::exchange(warned, name) != name && saved_rules_path(name))
      return tr("There are rules called {name}. Type it again to replace them.",
                "name"_a = in_quotes(name));
    return save_rules(name, variant.rules).map([&] {
      variant = own_variant(name, variant.rules);
      return tr("Saved as {name}.", "name"_a = in_quotes(name));
    });
  };
  const Rules base = load_variant(variant.name, {}).value_or(variant).rules;
  const auto with_pawns = [&variant, full = full_game(variant.rules, base)](bool is_short) {
    return [&variant, full, is_short](std::string_view) {
      variant.rules = is_short ? short_game(full) : full;
      return trn("Each player has {count} pawn.", "Each player has {count} pawns.",
                 variant.rules.pawns, "count"_a = variant.rules.pawns);
    };
  };
  return {{"short", tr("short: a short game, of two pawns each."), with_pawns(true)},
          {"full", tr("full: the full game."), with_pawns(false)},
          {"rules", tr("rules: these rules, in sentences."), explain},
          {"save", tr("save NAME: list these rules with the presets."), save}};
}

/// A remembered name needs no "human:" before it, unless it is also a word for a seat.
std::string with_people_marked(std::string_view line, const std::vector<std::string>& people) {
  std::vector<std::string> words;
  for (const std::string_view word : split(line, ',')) {
    const auto known = std::ranges::find(people, case_folded(trimmed(word)), case_folded);
    words.push_back(known != people.end() && !read_seat(word) ? "human:" + *known
                                                              : std::string(word));
  }
  return joined(words, ",");
}

std::string tell_players_on_offer(const Family& family, bool is_hosting) {
  std::string text = tr("The bots, from the weakest:") + "\n";
  for (const std::string_view name : ladder_names())
    text += fmt::format("  {}: {}\n", name, translated(find_bot(name)->blurb));
  if (!family.people().empty())
    text += tr("People you have played with need only their names: {names}.",
               "names"_a = list_with_and(family.people())) +
            "\n";
  std::vector<std::string> others{"human", "human:NAME", "empty"};
  if (is_hosting) others.insert(others.begin(), "remote");
  return text +
         tr("Press Enter for these players, or type two to four, as in human:Ada,human:Bo,duck. Each is a bot, {seats}.",
            "seats"_a = list_with_or(others)) +
         "\n";
}

/// Options are typed at this question, so that a script answers only rules> and players>.
/// `head_start` is read once the players are known.
bool ask_for_players(LineDriver& driver, Setup& setup, const std::string& as_it_stands,
                     Options options, bool is_hosting,
                     const std::optional<std::string>& head_start = {}) {
  const Family family = FamilyReader(Library()).read_all();
  std::string text = as_it_stands + plain_seats(setup.seats);
  for (const std::string& sentence : tell_head_starts(setup)) text += sentence + "\n";
  text += plain_scores(family, setup.seats) + plain_next_opponents(family, setup.seats) +
          tell_players_on_offer(family, is_hosting);
  const auto take = [&](std::string_view line) -> Result<> {
    const auto seats = line.empty()
                           ? setup.seats
                           : read_seats(with_people_marked(line, family.people()), std::nullopt);
    if (!seats) return Failed(seats.error());
    Setup wanted = setup;
    wanted.seats = *seats;
    wanted.head_start = head_start_for(*seats, setup);
    wanted = with_fitting_head_start(wanted);
    if (head_start) {
      const auto pawns = read_head_start(*head_start, wanted);
      if (!pawns) return failed_at("head", pawns.error());
      wanted.head_start = *pawns;
    }
    return (is_hosting ? check_lobby_seats(wanted) : check_seats(wanted)).map([&] {
      setup = wanted;
    });
  };
  for (Question::Option& option : rules_options(setup.variant))
    options.push_back(std::move(option));
  return driver.ask({text, "players", take, options});
}

std::string tell_place(const HostTable& host) {
  const std::string place = tell_table_place(!host.server.empty(), host.only_loopback);
  return host.server.empty() ? place : host.server + ": " + place;
}

std::string tell_dice_mode(DiceMode dice) {
  return dice == DiceMode::manual
             ? tr("With real dice, you throw and type each number, for the bots too.")
             : tr("The program rolls the die.");
}

Options table_options(HostTable& host) {
  TableOptions& options = host.plan.options;
  const auto allowing = [&options](bool& aid) {
    return [&options, &aid](std::string_view word) {
      return (word.empty() ? true : read_truth(word)).map([&](bool on) {
        aid = on;
        return tell_table_options(options);
      });
    };
  };
  const auto timing = [&options](int& seconds, int least) {
    return [&options, &seconds, least](std::string_view word) {
      return read_count(word, least, TableOptions::longest_wait).map([&](std::uint64_t count) {
        seconds = static_cast<int>(count);
        return tell_table_options(options);
      });
    };
  };
  const auto port = [&host](std::string_view word) {
    return read_port(word).map([&](std::uint16_t number) {
      host.port = number;
      return tr("The port is {number}.", "number"_a = number);
    });
  };
  const auto where = [&host](std::string_view word) -> Result<std::string> {
    const bool is_local = same_word(word, "local");
    const bool is_server = !is_local && !same_word(word, "network");
    // Nearly any word is the name of a machine.
    if (const std::vector<std::string> places{"network", "local"};
        is_server && nearest_word(word, places))
      return bad_input(suggestion_for(word, places));
    if (const auto address = read_address(word); is_server && !address)
      return Failed(address.error());
    host.only_loopback = is_local;
    host.server = is_server ? word : "";
    return tell_place(host);
  };
  return {
      {"hints", tr("hints on, hints off: allow the coach at this table, or not."),
       allowing(options.hints)},
      {"undo", tr("undo on, undo off: let players take back their last choice, or not."),
       allowing(options.undo)},
      {"wait", tr("wait SECONDS: how long until a bot plays for someone who is away."),
       timing(options.wait, 1)},
      {"turn",
       tr("turn SECONDS: how long until a bot makes the turn of someone who is idle; 0 is no limit."),
       timing(options.turn_time, 0)},
      {"port", tr("port NUMBER: the port on which this machine takes connections."), port},
      {"where",
       tr("where network, where local, where HOST:PORT: open the table to anyone with the code, to this machine only, or on a server."),
       where}};
}

/// An empty line keeps the value, if there is one.
bool ask_for_field(LineDriver& driver, const std::string& request, const char* prompt,
                   std::string& value,
                   const std::function<Result<std::string>(std::string_view)>& read) {
  const std::string usual =
      value.empty() ? "" : " " + tr("Or press Enter for {value}.", "value"_a = in_quotes(value));
  return driver.ask({request + usual + "\n", prompt, [&](std::string_view line) -> Result<> {
                       if (is_call_for_help(line)) return bad_input(request);
                       return read(line.empty() ? value : line).map([&](const std::string& text) {
                         value = text;
                       });
                     }});
}

}  // namespace

std::optional<Effect> ask_for_new_game(LineDriver& driver, const Settings& settings) {
  Setup setup = suggested_setup(settings);
  const auto use_dice = [&](std::string_view word) {
    return read_choice(word, dice_words).map([&](std::size_t index) {
      setup.dice = static_cast<DiceMode>(index);
      return tell_dice_mode(setup.dice);
    });
  };
  std::optional<std::string> head_start;
  const auto give_head_start = [&](std::string_view words) {
    head_start = words;
    return tr("Now the players.");
  };
  const Options options{
      {"dice", tr("dice manual, dice auto: throw a real die, or let the program roll."), use_dice},
      {"head",
       tr("head NAME=2: a head start of that many pawns already out; head alone gives none."),
       give_head_start}};
  const std::string dice = setup.dice == DiceMode::manual ? tell_dice_mode(setup.dice) + "\n" : "";
  if (!ask_for_rules(driver, setup.variant) ||
      !ask_for_players(driver, setup, dice, options, false, head_start))
    return std::nullopt;
  return StartGame{setup};
}

std::optional<Effect> ask_for_table(LineDriver& driver, HostTable host) {
  host.plan.starts_when_full = true;
  Setup& setup = host.plan.setup;
  const std::string as_it_stands =
      tell_place(host) + "\n" + tell_table_options(host.plan.options) + "\n";
  if (!ask_for_rules(driver, setup.variant) ||
      !ask_for_players(driver, setup, as_it_stands, table_options(host), true))
    return std::nullopt;
  return host;
}

std::optional<Effect> ask_for_invitation(LineDriver& driver, Invitation invitation) {
  bool has_code = false;
  const auto address = [&](std::string_view line) {
    Invitation pasted{std::string(line), invitation.code};
    has_code = take_join_command(pasted, line);
    invitation.code = pasted.code;
    return read_address(pasted.address).map(&Address::text);
  };
  const auto any_text = [](std::string_view line) { return std::string(line); };
  const auto take_way = [&](std::string_view line) {
    return read_choice(line.empty() ? "play" : line,
                       std::array<std::string_view, 2>{"play", "watch"})
        .map([&](std::size_t way) { invitation.watches = way == 1; });
  };
  if (!ask_for_field(driver, tr("Type the address that the host's screen shows, or back."),
                     "address", invitation.address, address) ||
      (!has_code &&
       !ask_for_field(driver, tr("Type the table's code."), "code", invitation.code, any_text)) ||
      !ask_for_field(driver, tr("Type your name."), "name", invitation.names.front(), any_text) ||
      !driver.ask({tr("Press Enter to play, or type watch.") + "\n", "seat", take_way})) {
    return std::nullopt;
  }
  return invitation;
}

std::optional<Effect> ask_for_empires(LineDriver& driver, const Settings& settings) {
  auto search = empires::search_for_unfinished(empires::own_library());
  finish_search(search);
  if (!search.faults().empty()) warn(search.faults().front().message);
  const auto& last = search.game();
  const empires::RecentGames recent = empires::read_recent(search.saves());
  const Seats seats = suggested_empires_seats(recent, settings);
  bool explains = recent.is_new_player;
  std::string civilisations;

  std::string text =
      plain_seats(seats) +
      tr("Press Enter for these players, or type two to four, as in human:Ada,human:Bo,hard. The bots are random, medium and hard.") +
      "\n";
  if (last)
    text += tr("Or type continue for the last game: {game}",
               "game"_a = empires::tell_so_far(last->world, last->seats)) +
            "\n";
  std::optional<Effect> chosen;
  const auto take = [&](std::string_view line) -> Result<> {
    if (same_word(line, "continue") && last) {
      chosen = ResumeEmpires{last->path, explains};
      return {};
    }
    return (line.empty() ? seats : empires::read_seating(line)).and_then([&](const Seats& read) {
      return empires::read_civilisations(civilisations, taken(read)).map([&](const auto& /*fit*/) {
        chosen = StartEmpires{read, explains, civilisations};
      });
    });
  };
  const auto explain = [&](std::string_view word) {
    return (word.empty() ? true : read_truth(word)).map([&](bool on) {
      explains = on;
      return on ? tr("A few lines on each phase, the first time that it comes.")
                : tr("No phase is explained until you type explain.");
    });
  };
  const auto pick = [&](std::string_view list) {
    return empires::read_civilisations(list, four_colours).map([&](const auto& /*known*/) {
      civilisations = list;
      return tr("Those go to the players in their order, and the rest by lot.");
    });
  };
  const auto rules = [](std::string_view) {
    return std::string(trimmed(empires::plain_rulebook(empires::usual_numbers)));
  };
  driver.ask(
      {text,
       "players",
       take,
       {{"explain", tr("explain on, explain off: explain each phase, or not."), explain},
        // TRANSLATORS: the first word, rome and any are English in every language.
        {"civilisations", tr("civilisations rome,any: choose them, in place of the lot."), pick},
        {"rules", tr("rules: these rules, in sentences."), rules}}});
  return chosen;
}

}  // namespace ludo
