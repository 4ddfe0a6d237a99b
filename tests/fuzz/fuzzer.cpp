// libFuzzer's way into the reader that $LUDO_READER names.
#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "base/text/locale.hpp"
#include "fuzz/readers.hpp"
#include "support/seeded_chance.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  // As in the program, whose widths of characters are the C library's.
  ludo::adopt_locale();
  return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using ludo::test::all_readers;
  static const char* const name = std::getenv("LUDO_READER");
  static const auto* const reader =
      std::ranges::find(all_readers, name != nullptr ? name : "", &ludo::test::Reader::name);
  ludo::test::insist(reader != all_readers.end(), "LUDO_READER names a reader");
  // So that an input that fails does so again.
  ludo::test::restart_chance("");
  reader->attempt({reinterpret_cast<const char*>(data), size});
  return 0;
}
