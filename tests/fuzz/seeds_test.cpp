// A seed whose name begins with "good" must be accepted, and one with "bad" refused. Whatever a
// fuzzer finds belongs among them.
#include "fuzz/readers.hpp"
#include "support/check.hpp"
#include "support/positions.hpp"
#include "support/temp_folder.hpp"

namespace ludo::test {
namespace {

std::vector<std::filesystem::path> seeds_of(const Reader& reader) {
  const auto folder = std::filesystem::path(TESTS_DIR) / "fuzz/seeds" / reader.name;
  std::vector<std::filesystem::path> seeds(std::filesystem::directory_iterator(folder), {});
  std::ranges::sort(seeds);
  return seeds;
}

/// With a stretch left out, repeated, or overwritten by any byte.
std::string damaged(std::string bytes, Random& random) {
  const std::size_t place = below(random, bytes.size());
  const std::size_t length = 1 + below(random, 12);
  switch (below(random, 3)) {
    case 0: return bytes.erase(place, length);
    case 1: return bytes.insert(place, bytes.substr(below(random, bytes.size()), length));
    default: return bytes.replace(place, 1, 1, static_cast<char>(below(random, 256)));
  }
}

TEST_CASE("every reader takes its good seeds, refuses its bad ones, and survives damage to both") {
  Random random(1);
  for (const Reader& reader : all_readers) {
    const auto seeds = seeds_of(reader);
    CHECK_FALSE(seeds.empty());
    for (const auto& seed : seeds) {
      CAPTURE(seed);
      const std::string bytes = contents_of(seed);
      CHECK(reader.attempt(bytes) == seed.filename().string().starts_with("good"));
      for (int tries = 0; tries < 8; ++tries) CHECK_NOTHROW(reader.attempt(damaged(bytes, random)));
    }
  }
}

}  // namespace
}  // namespace ludo::test
