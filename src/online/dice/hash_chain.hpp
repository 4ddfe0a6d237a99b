#pragma once

#include <string>
#include <vector>

namespace ludo {

/// Chain k has the links for this many draws, from draw k * chain_length on.
inline constexpr int chain_length = 1024;

inline int chain_for(int draw) {
  return draw / chain_length;
}

/// The hash, taken that many times over.
std::string hashed(std::string link, int times);

/// Each link is the hash of the next, so anyone can check a link, and only the owner can foresee
/// it.
class HashChain {
public:
  /// The secret is the last link.
  explicit HashChain(std::string secret);

  /// The hash of the first link.
  const std::string& commitment() const { return waypoints_.back(); }
  std::string link(int draw) const;

private:
  std::vector<std::string> waypoints_;  ///< every few links, from the last to the commitment
};

}  // namespace ludo
