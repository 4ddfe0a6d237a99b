#include "base/files/binary_file.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <new>

#include <sodium.h>
#include <zlib.h>

#include "base/text/translate.hpp"

namespace ludo {
namespace {

constexpr std::size_t hash_size = 32;

std::string hash_of(std::string_view bytes) {
  std::array<unsigned char, hash_size> hash{};
  crypto_generichash_blake2b(hash.data(), hash.size(),
                             reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                             nullptr, 0);
  return {hash.begin(), hash.end()};
}

std::string packed(std::string_view body) {
  uLongf size = compressBound(body.size());
  std::string bytes(size, '\0');
  if (compress(reinterpret_cast<Bytef*>(bytes.data()), &size,
               reinterpret_cast<const Bytef*>(body.data()), body.size()) != Z_OK) {
    throw std::bad_alloc();
  }
  bytes.resize(size);
  return bytes;
}

Result<std::string> unpacked(std::string_view bytes, uLongf size) {
  std::string body(size, '\0');
  if (uncompress(reinterpret_cast<Bytef*>(body.data()), &size,
                 reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()) != Z_OK) {
    return wrong_contents();
  }
  body.resize(size);
  return body;
}

}  // namespace

Failed wrong_contents() {
  return bad_input(tr("the file is damaged: it doesn't hold what its format says"));
}

std::string pack_binary(BinaryFormat kind, int version, std::string_view body) {
  const std::string bytes = fmt::format("{} {}\n{}", kind.name, version, packed(body));
  return bytes + hash_of(bytes);
}

Result<Unpacked> unpack_binary(BinaryFormat kind, std::string_view bytes) {
  if (bytes.empty()) return bad_input(tr("the file is empty"));
  const std::string lead = fmt::format("{} ", kind.name);
  if (!bytes.starts_with(lead)) {
    return bad_input(tr("this is not a {kind} file", "kind"_a = kind.name));
  }
  int version = 0;
  std::from_chars(bytes.data() + lead.size(), bytes.data() + bytes.size(), version);
  if (version > kind.version) {
    return bad_input(tr(
        "this file is from a newer ludo: its format is version {found}, and this one reads up to {known}",
        "found"_a = version, "known"_a = kind.version));
  }
  const std::string_view content = bytes.substr(0, std::max(bytes.size(), hash_size) - hash_size);
  const std::string first_line = fmt::format("{}{}\n", lead, version);
  if (version < 1 || !content.starts_with(first_line) ||
      bytes.substr(content.size()) != hash_of(content)) {
    return bad_input(tr("the file is damaged or cut short: its checksum is wrong"));
  }
  return unpacked(content.substr(first_line.size()), kind.largest_body).map([&](std::string body) {
    return Unpacked{version, std::move(body)};
  });
}

std::string fingerprint(std::string_view bytes) {
  std::string digits;
  for (const char byte : hash_of(bytes).substr(0, 8)) {
    digits += fmt::format("{:02x}", static_cast<unsigned char>(byte));
  }
  return digits;
}

void put_number(std::string& bytes, std::uint64_t number, int size) {
  for (int i = 0; i < size; ++i) bytes += static_cast<char>(number >> (8 * i));
}

std::uint64_t ByteReader::number(int size) {
  if (std::ssize(rest_) < size) {
    overran_ = true;
    return 0;
  }
  std::uint64_t number = 0;
  for (int i = 0; i < size; ++i) {
    number |= std::uint64_t{static_cast<unsigned char>(rest_[i])} << (8 * i);
  }
  rest_.remove_prefix(size);
  return number;
}

std::string_view ByteReader::line() {
  const std::string_view line = rest_.substr(0, rest_.find('\n'));
  overran_ = overran_ || line.size() == rest_.size();
  rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
  return line;
}

}  // namespace ludo
