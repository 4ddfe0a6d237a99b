#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "base/files/syncer.hpp"
#include "base/formats/json.hpp"
#include "online/dice/dice_records.hpp"
#include "online/dice/hash_chain.hpp"

namespace ludo {

/// What a client remembers of a table's dice, across its own restarts and whatever the server
/// forgets. docs/serving.md gives the file's format.
class LinkLog {
public:
  /// A line that can't be read is passed over, which can only make rolls unproven.
  explicit LinkLog(std::string path);

  /// The commitment of a chain with that number from which no link has been given.
  std::string unused_chain(int number);
  /// Our link for the draw, if that chain is ours. The history reaches the disk first.
  std::optional<std::string> give(int draw, const std::string& commitment,
                                  const std::string& history);
  void note_seen(const Drawn& drawn);
  /// From then on, that draw's roll is unproven.
  void doubt(int draw);
  /// We first had a seat at that draw.
  void note_seated(int draw);

  bool was_given_for(int draw, const std::string& history) const;
  /// The links with which we first saw the draw made, or none.
  Links seen(int draw) const;
  bool is_doubted(int draw) const { return doubted_.contains(draw); }
  /// None until note_seated().
  std::optional<int> first_own_draw() const { return first_own_draw_; }
  const std::optional<std::string>& write_error() const { return write_error_; }

private:
  void take(std::string_view line);
  /// Takes the line in, and appends it to the file.
  void add(const Json& object);

  std::string path_;
  std::map<std::pair<int, std::string>, std::string> secrets_;  ///< by number and commitment
  std::optional<std::pair<int, std::string>> unused_;           ///< a key of `secrets_`
  std::optional<HashChain> chain_;                              ///< the last that was needed
  std::map<int, std::string> histories_;                        ///< by draw
  std::map<int, Links> seen_;
  std::set<int> doubted_;
  std::optional<int> first_own_draw_;
  std::string unwritten_;
  std::optional<std::string> write_error_;
  File file_;
  std::optional<Syncer> syncer_;  // after the file, so that the syncer is destroyed first
};

}  // namespace ludo
