#include "base/files/folders.hpp"

#include <functional>

#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/check.hpp"
#include "support/temp_folder.hpp"

namespace {
thread_local std::function<void(int)> on_sync;
}

// It stands in for the system's, as no test can cut the power.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int fsync(int descriptor) {
  if (on_sync) on_sync(descriptor);
  return 0;
}

namespace ludo::test {
namespace {

TEST_CASE("a file is replaced by syncing it, renaming it, and then syncing its folder") {
  const TempFolder folder;
  const std::string path = folder.write("a", "old");
  std::string steps;
  on_sync = [&](int descriptor) {
    struct stat status{};
    fstat(descriptor, &status);
    steps += (S_ISDIR(status.st_mode) ? "folder while " : "file while ") + contents_of(path) + ";";
  };
  CHECK(replace_file(path, "new").has_value());
  on_sync = nullptr;
  CHECK(steps == "file while old;folder while new;");
}

TEST_CASE("a tilde stands for a home folder only where a shell would take it so") {
  CHECK(expand_home("~root/a") == getpwnam("root")->pw_dir + std::string("/a"));
  CHECK(expand_home("~/a") == expand_home("~") + "/a");
  CHECK(expand_home("~").starts_with('/'));
  for (const std::string path : {"a/~/b", "~no such user/a", ""}) CHECK(expand_home(path) == path);
}

}  // namespace
}  // namespace ludo::test
