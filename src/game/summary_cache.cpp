#include "game/summary_cache.hpp"

#include <tuple>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/folders.hpp"
#include "bots/net/shipped.hpp"

namespace ludo {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(DiceTally, faces, first_drought, longest_drought, last_drought)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SkillTally, choices, lost, lost_at_random)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SeatSummary, name, human, won, caught, lost, dice, real_dice,
                                   skill)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Summary, id, origin, started, rules, ending, seed, finished,
                                   undone, hinted, practice, rolls, seats)

namespace {

/// Raise it when the meaning of a summary's fields changes.
constexpr int cache_version = 1;

/// The first line. It lets no damaged figure through, and no skill that other nets rated.
std::string seal_of(std::string_view body) {
  // A net's file ends in its checksum.
  std::string nets;
  for (const ShippedFile& file : shipped_files()) nets += file.bytes.substr(file.bytes.size() - 8);
  const std::hash<std::string_view> hash;
  return fmt::format("ludo summaries {} {:x} {:x}\n", cache_version, hash(nets), hash(body));
}

}  // namespace

SummaryCache load_summaries(const std::string& path) {
  const std::string text = read_file(path, 1024 * megabyte).value_or("");
  std::string_view body = std::string_view(text).substr(text.find('\n') + 1);
  if (!text.starts_with(seal_of(body))) return {};
  SummaryCache cache;
  // A line at a time, since one large document would take ten times the memory.
  for (auto end = body.find('\n'); end != std::string_view::npos; end = body.find('\n')) {
    try {
      cache.insert(
          nlohmann::json::parse(body.substr(0, end)).get<std::pair<std::string, Summary>>());
    } catch (const nlohmann::json::exception&) {
      // Another build wrote it, with other fields.
      return {};
    }
    body.remove_prefix(end + 1);
  }
  return cache;
}

void store_summaries(const std::string& path, const SummaryCache& cache) {
  std::string body;
  for (const auto& [key, summary] : cache)
    body += nlohmann::json::array({key, summary}).dump() + "\n";
  std::ignore = replace_file(path, seal_of(body) + body);
}

}  // namespace ludo
