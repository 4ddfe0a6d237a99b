#include "game/model/seat_bots.hpp"

#include <algorithm>
#include <filesystem>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "bots/built_in.hpp"

namespace ludo {

const BotKind* built_in_bot(const Seat& seat) {
  if (seat.kind != Seat::Kind::bot || seat.shadows_built_in) return nullptr;
  return find_bot(BotName(seat.name).word);
}

bool is_stock_bot(const Seat& seat) {
  return built_in_bot(seat) != nullptr && BotName(seat.name).word == seat.name;
}

bool needs_built_in_mark(const Seat& seat) {
  const BotKind* kind = built_in_bot(seat);
  return kind != nullptr && kind->yields_name;
}

Seat outside_bot_seat(std::string name) {
  Seat seat{Seat::Kind::bot, std::move(name)};
  seat.shadows_built_in = needs_built_in_mark(seat);
  return seat;
}

SeatedBot bot_for_seat(Roster& roster, const Seat& seat, int slot) {
  if (built_in_bot(seat) == nullptr) return roster.outside_player(seat.name, slot);
  return {roster.built_in_player(seat.name)};
}

std::vector<std::string> outside_bots_in(const Seats& seats) {
  std::vector<std::string> names;
  for (const Seat& seat : seats.values) {
    if (seat.kind == Seat::Kind::bot && built_in_bot(seat) == nullptr) names.push_back(seat.name);
  }
  return names;
}

Result<> check_bots(Roster& roster, const Seats& seats, const Rules& rules) {
  for (const Seat& seat : seats.values) {
    if (seat.kind != Seat::Kind::bot) continue;
    auto fit = built_in_bot(seat) != nullptr ? roster.check(seat.name, rules)
                                             : roster.check_outside(seat.name);
    if (!fit) return fit;
  }
  return {};
}

Seats with_nets_at_hand(Roster& roster, Seats seats, const Rules& rules,
                        std::vector<std::string>& notices) {
  for (Seat& seat : seats.values) {
    const BotName name(seat.name);
    if (built_in_bot(seat) == nullptr || name.net_path.empty()) continue;
    const auto fit = roster.check(seat.name, rules);
    if (fit || !roster.check(name.word)) continue;
    const std::string notice =
        tr("The built-in net stands in: {cause}", "cause"_a = fit.error().message);
    if (std::ranges::count(notices, notice) == 0) notices.push_back(notice);
    seat.name = std::string(name.word);
  }
  return seats;
}

Seats with_whole_paths(Seats seats) {
  for (Seat& seat : seats.values) {
    const BotName name(seat.name);
    if (seat.kind != Seat::Kind::bot || name.net_path.empty()) continue;
    std::error_code failed;
    const std::string path = std::filesystem::absolute(name.net_path, failed).string();
    if (!failed && printable(path) == path) seat.name = fmt::format("{}:{}", name.word, path);
  }
  return seats;
}

}  // namespace ludo
