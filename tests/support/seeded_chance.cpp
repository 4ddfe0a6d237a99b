#include "support/seeded_chance.hpp"

#include <array>
#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <string>

#include <sodium.h>

namespace ludo::test {
namespace {

using StreamKey = std::array<unsigned char, randombytes_SEEDBYTES>;

StreamKey stream_key{};
std::atomic<std::uint64_t> draws = 0;

void draw_bytes(void* const bytes, const std::size_t count) {
  StreamKey key = stream_key;
  const std::uint64_t index = draws++;
  std::memcpy(key.data(), &index, sizeof index);
  randombytes_buf_deterministic(bytes, count, key.data());
}

std::uint32_t draw_number() {
  std::uint32_t number = 0;
  draw_bytes(&number, sizeof number);
  return number;
}

// Before main, since libsodium takes another source only before it starts.
[[gnu::constructor]] void replace_system_randomness() {
  static randombytes_implementation seeded{
      [] { return "seeded"; }, draw_number, nullptr, nullptr, draw_bytes, nullptr};
  if (randombytes_set_implementation(&seeded) != 0 || sodium_init() != 0) std::abort();
  restart_chance("");
}

}  // namespace

void restart_chance(std::string_view name) {
  const char* seed = std::getenv("LUDO_TEST_SEED");
  const std::string text = std::string(name) + '\n' + (seed != nullptr ? seed : "");
  crypto_generichash(stream_key.data(), stream_key.size(),
                     reinterpret_cast<const unsigned char*>(text.data()), text.size(), nullptr, 0);
  draws = 0;
}

}  // namespace ludo::test
