#include "online/dice/hash_chain.hpp"

#include "online/secrets.hpp"

namespace ludo {
namespace {

constexpr int links_between_waypoints = 16;
static_assert(chain_length % links_between_waypoints == 0);

}  // namespace

std::string hashed(std::string link, int times) {
  for (; times > 0; --times) link = hash_of(link);
  return link;
}

HashChain::HashChain(std::string secret) : waypoints_{std::move(secret)} {
  for (int links = 0; links < chain_length; links += links_between_waypoints)
    waypoints_.push_back(hashed(waypoints_.back(), links_between_waypoints));
}

std::string HashChain::link(int draw) const {
  const int from_last = chain_length - 1 - (draw % chain_length);
  return hashed(waypoints_[from_last / links_between_waypoints],
                from_last % links_between_waypoints);
}

}  // namespace ludo
