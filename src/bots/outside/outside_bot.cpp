#include "bots/outside/outside_bot.hpp"

#include <utility>

#include "base/text/translate.hpp"
#include "bots/built_in.hpp"
#include "bots/protocol.hpp"

namespace ludo {
namespace {

constexpr std::chrono::milliseconds time_to_exit(1000);

}  // namespace

OutsideBot::OutsideBot(BotCommand command, BotOptions options, int number)
    : command_(std::move(command)),
      options_(std::move(options)),
      tag_(fmt::format("{}.{}", command_.name, number)),
      stand_in_(medium_bot().make()) {}

OutsideBot::~OutsideBot() {
  const std::atomic<bool> never = false;
  // Someone who leaves in the middle of a game is in a hurry.
  if (process_) process_->dismiss({playing_ ? time_to_exit / 10 : time_to_exit, never});
}

void OutsideBot::begin_game(const Rules& rules, Colour colour, std::uint64_t seed) {
  // The program may still be thinking about a game that was left, or a move that was taken back.
  interrupt();
  const std::scoped_lock lock(busy_);
  interrupted_ = false;
  playing_ = true;
  fault_.reset();
  start_message_ = start_message(rules, colour, seed);
  is_left_over_ = process_.has_value();
  if (is_left_over_) {
    process_->send(start_message_);
  } else {
    launch();
  }
}

void OutsideBot::launch() {
  const InEnglish english;
  auto child = ChildProcess::start(command_.command);
  if (!child) {
    fail(fmt::format("it can't be started: {cause}", "cause"_a = child.error().message));
    return;
  }
  process_.emplace(std::move(*child), tag_, options_.log);
  process_->send(start_message_);
}

void OutsideBot::restart(std::string_view cause) {
  process_->note(BotLog::Entry::fault,
                 fmt::format("started afresh, with no fault, since after its last game {}", cause));
  // It may still be saving what it learnt in that game.
  process_->dismiss({time_to_exit, interrupted_});
  is_left_over_ = false;
  launch();
}

Move OutsideBot::choose(const Choice& choice) {
  const std::scoped_lock lock(busy_);
  while (process_) {
    const bool is_excused = std::exchange(is_left_over_, false);
    const auto move = ask(choice);
    if (move) return *move;
    if (is_excused && !interrupted_) {
      restart(move.error().message);
    } else {
      fail(move.error().message);
    }
  }
  return stand_in_->choose(choice);
}

Result<Move> OutsideBot::ask(const Choice& choice) {
  const InEnglish english;
  process_->send(choose_message(choice));
  const auto line = process_->next_line({options_.timeout, interrupted_});
  if (!line) return Failed(line.error());
  return read_answer(*line, choice).map_error([&](const Error& error) {
    return Error{fmt::format("{}: {}", error.message, excerpt(*line))};
  });
}

void OutsideBot::end_game(const Position& position) {
  // The bot is busy only with a question that was taken back, and the game must not wait for that.
  const std::unique_lock lock(busy_, std::try_to_lock);
  if (!lock || !process_) return;
  process_->send(end_message(position));
  playing_ = false;
}

void OutsideBot::catch_up() {
  const std::scoped_lock lock(busy_);
  if (process_ && !process_->flush({options_.timeout, interrupted_}) && !interrupted_)
    restart("it left its input unread");
}

void OutsideBot::dismiss() {
  const std::scoped_lock lock(busy_);
  if (!process_ || interrupted_) return;
  process_->dismiss({options_.timeout, interrupted_});
  process_.reset();
}

std::optional<std::string> OutsideBot::fault() const {
  const std::scoped_lock lock(busy_);
  return fault_;
}

void OutsideBot::fail(std::string fault) {
  if (options_.log && !interrupted_) options_.log->add(tag_, BotLog::Entry::fault, fault);
  process_.reset();
  fault_ = std::move(fault);
}

}  // namespace ludo
