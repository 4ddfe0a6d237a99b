#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "base/files/file.hpp"

namespace ludo {

/// Pushes a file to the disk on a thread of its own, so that nobody waits for a slow disk.
class Syncer {
public:
  /// The file must stay open for as long as the syncer lives. Its folder is synced once.
  Syncer(const File& file, File folder);
  Syncer(const Syncer&) = delete;
  Syncer& operator=(const Syncer&) = delete;
  /// Waits until every requested sync is done.
  ~Syncer();

  /// A sync begins at once, or a second after the last one ended.
  void request();
  /// The errno of a sync that failed since the last call, or 0.
  int take_error();

private:
  void run();

  int descriptor_;
  File folder_;
  std::mutex mutex_;
  std::condition_variable changed_;
  bool requested_ = false;
  bool stopping_ = false;
  int error_ = 0;
  std::thread thread_;
};

}  // namespace ludo
