#include "base/files/journal.hpp"

#include "base/files/folders.hpp"
#include "support/check.hpp"
#include "support/full_disk.hpp"
#include "support/temp_folder.hpp"

namespace ludo::test {
namespace {

namespace fs = std::filesystem;

TEST_CASE("a new journal takes a free name or an empty file, and nothing else") {
  const TempFolder folder;
  CHECK(Journal::start(folder / "new/folder/a", "one\n").has_value());
  CHECK(Journal::start(folder.write("empty", ""), "one\n").has_value());
  CHECK(contents_of(folder / "empty") == "one\n");

  CHECK_FALSE(Journal::start(folder.write("letter", "Dear Ada"), "one\n").has_value());
  fs::create_symlink(folder / "letter", folder / "link");
  CHECK_FALSE(Journal::start(folder / "link", "one\n").has_value());
  CHECK_FALSE(Journal::start(folder / "new", "one\n").has_value());
  CHECK(contents_of(folder / "letter") == "Dear Ada");
}

TEST_CASE("a journal is held for as long as it lives") {
  const TempFolder folder;
  {
    const auto journal = Journal::start(folder / "a", "one\n");
    CHECK(claim_file(folder / "a", megabyte).value().access ==
          ClaimedFile::Access::held_by_another);
  }
  CHECK(claim_file(folder / "a", megabyte).value().access == ClaimedFile::Access::ours);
}

TEST_CASE("on a full disk the file keeps its last whole line, and catches up afterwards") {
  const TempFolder folder;
  Journal journal = Journal::start(folder / "a", "one\n").value();
  {
    const FullDisk full(10);
    journal.append("two");
    journal.append("three");
    journal.append("four");
  }
  CHECK(journal.write_error().has_value());
  CHECK(contents_of(folder / "a") == "one\ntwo\n");
  journal.append("five");
  CHECK_FALSE(journal.write_error());
  CHECK(contents_of(folder / "a") == "one\ntwo\nthree\nfour\nfive\n");
}

TEST_CASE("a file that can't be made is an error until it can") {
  const TempFolder folder;
  folder.write("blocked", "a file where the folder should be");
  Journal journal = Journal::start(folder / "blocked/a", "one\n").value();
  CHECK(journal.write_error().has_value());
  fs::remove(folder / "blocked");
  journal.append("two");
  CHECK(contents_of(folder / "blocked/a") == "one\ntwo\n");
}

TEST_CASE("a file that is deleted or cut short during play is written again whole") {
  const TempFolder folder;
  Journal journal = Journal::start(folder / "a", "one\n").value();
  fs::remove(folder / "a");
  journal.append("two");
  CHECK(contents_of(folder / "a") == "one\ntwo\n");
  folder.write("a", "on");
  journal.append("three");
  CHECK(contents_of(folder / "a") == "one\ntwo\nthree\n");
}

TEST_CASE(
    "something else in the file's place is left alone, and the journal goes on at its fallback") {
  const TempFolder folder;
  Journal journal = Journal::start(folder / "a", "one\n").value();
  journal.set_fallback_path(folder / "b");
  folder.write("a", "another game\n");
  journal.append("two");
  CHECK(journal.used_fallback_path());
  CHECK(contents_of(folder / "a") == "another game\n");
  CHECK(contents_of(folder / "b") == "one\ntwo\n");
}

TEST_CASE("replacing a file follows a link, and a failure leaves the old text") {
  const TempFolder folder;
  fs::create_symlink(folder.write("real", "old"), folder / "link");
  const bool replaced = (FullDisk(2), replace_file(folder / "link", "longer").has_value());
  CHECK_FALSE(replaced);
  CHECK(contents_of(folder / "real") == "old");
  CHECK(replace_file(folder / "link", "new").has_value());
  CHECK(contents_of(folder / "real") == "new");
  CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 2);
}

}  // namespace
}  // namespace ludo::test
