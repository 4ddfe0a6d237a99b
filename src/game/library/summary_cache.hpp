// Summaries kept between runs. Losing them costs only time.
#pragma once

#include <string>
#include <unordered_map>

#include "game/stats/summary.hpp"

namespace ludo {

/// Keyed by ListedSave::key, which changes whenever the save does.
using SummaryCache = std::unordered_map<std::string, Summary>;

/// Empty if the file is missing, damaged, or from another version.
SummaryCache load_summaries(const std::string& path);
/// A failure goes unreported.
void store_summaries(const std::string& path, const SummaryCache& cache);

}  // namespace ludo
