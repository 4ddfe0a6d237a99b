#include "game/library/summary_cache.hpp"

#include <concepts>
#include <string_view>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "base/files/binary_file.hpp"
#include "base/files/file.hpp"
#include "base/files/folders.hpp"
#include "bots/net/shipped.hpp"

namespace ludo {
namespace {

/// Raise this version when a summary's fields, or their meaning, change.
constexpr int cache_version = 8;

/// The cache's first line. It lets no damaged figure through, and no skill that other nets rated.
std::string checksum_line(std::string_view body) {
  return fmt::format("ludo summaries {} {} {:x}\n", cache_version, shipped_files_digest(),
                     std::hash<std::string_view>()(body));
}

/// One list of the fields serves both writing and reading, so the two can't differ.
template <typename Codec>
void code_summary(Codec& code, Summary& summary) {
  const auto all = [&](auto&... fields) { (code(fields), ...); };
  auto seats = static_cast<std::uint8_t>(summary.seats.size());
  all(summary.id, summary.origin, summary.started, summary.rules, summary.ending, summary.seed,
      summary.finished, summary.undone, summary.hinted, summary.practice, summary.set_up,
      summary.rolls, summary.is_empires, summary.rounds, summary.victory, seats);
  summary.seats.resize(seats);
  for (SeatSummary& seat : summary.seats) {
    all(seat.name, seat.human, seat.shadows_built_in, seat.won, seat.caught, seat.lost,
        seat.skill.choices, seat.skill.lost, seat.skill.lost_at_random);
    std::apply(all, seat.skill.lost_by_animals);
    all(seat.person, seat.head_start, seat.civilisation);
    for (DiceTally* dice : {&seat.dice, &seat.real_dice}) {
      std::apply(all, dice->faces);
      all(dice->first_drought, dice->longest_drought, dice->last_drought, dice->has_pairs);
    }
  }
}

/// No text in a summary has a line feed.
struct SummaryWriter {
  std::string bytes;

  void operator()(const std::string& text) { bytes += text + "\n"; }
  void operator()(std::integral auto number) { put_number(bytes, number, sizeof number); }
};

struct SummaryReader {
  ByteReader bytes;

  void operator()(std::string& text) { text = bytes.line(); }
  template <std::integral Number>
  void operator()(Number& number) {
    number = static_cast<Number>(bytes.number(sizeof number));
  }
};

}  // namespace

SummaryCache load_summaries(const std::string& path) {
  const std::string text = read_file(path, 1024 * megabyte).value_or("");
  const std::string_view body = std::string_view(text).substr(text.find('\n') + 1);
  if (!text.starts_with(checksum_line(body))) return {};
  SummaryCache cache;
  SummaryReader reader{ByteReader(body)};
  for (std::string key(reader.bytes.line()); !key.empty(); key = reader.bytes.line())
    code_summary(reader, cache[key]);
  return reader.bytes.fits() ? std::move(cache) : SummaryCache();
}

void store_summaries(const std::string& path, const SummaryCache& cache) {
  if (path.empty()) return;
  SummaryWriter writer;
  for (auto [key, summary] : cache) {
    writer(key);
    code_summary(writer, summary);
  }
  writer("");
  std::ignore = replace_file(path, checksum_line(writer.bytes) + writer.bytes);
}

}  // namespace ludo
