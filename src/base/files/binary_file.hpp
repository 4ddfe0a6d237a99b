// Binary files that say what they are, and show any damage.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/error.hpp"

namespace ludo {

struct BinaryFormat {
  std::string_view name;  ///< such as "ludo-net"
  int version;            ///< the newest
  std::size_t largest_body;
};

/// A line with the kind's name and the version, the body as a zlib stream, and the BLAKE2b-256 hash
/// of both.
std::string pack_binary(BinaryFormat kind, int version, std::string_view body);

struct Unpacked {
  int version;
  std::string body;
};

/// The contents, if the bytes are whole, of that kind, and of its version or an earlier one.
Result<Unpacked> unpack_binary(BinaryFormat kind, std::string_view bytes);

/// The error for a file whose checksum is right, but which no ludo wrote.
Failed wrong_contents();

/// The first 64 bits of the BLAKE2b-256 hash of the bytes, in hexadecimal.
std::string fingerprint(std::string_view bytes);

/// Appends the lowest `size` bytes of a number, in little-endian order.
void put_number(std::string& bytes, std::uint64_t number, int size);

/// Reads what put_number wrote. Past the end it gives zeros, and fits() says so.
class ByteReader {
public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  std::uint64_t number(int size);
  /// The text up to the next line feed.
  std::string_view line();
  /// Whether every byte was read, and no read went past the end.
  bool fits() const { return rest_.empty() && !overran_; }

private:
  std::string_view rest_;
  bool overran_ = false;
};

}  // namespace ludo
