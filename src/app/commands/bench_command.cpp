#include "app/commands/all_commands.hpp"
#include "base/text/translate.hpp"
#include "lab/bench.hpp"
#include "session/output.hpp"
#include "session/progress_bar.hpp"

namespace ludo {
namespace {

Result<> print_bench(bool as_json) {
  const BenchFigures figures = [] {
    ProgressBar bar(tr("parts"));
    return run_bench([&](int done, int parts) { bar.show(done, parts); });
  }();
  return print(as_json ? bench_json(figures) : bench_text(figures)).and_then([&]() -> Result<> {
    if (figures.forwards_agree) return {};
    return failure(tr("vector and scalar code gave different results"));
  });
}

}  // namespace

Command bench_command(DisplayArguments& /*display*/) {
  const auto as_json = std::make_shared<bool>();
  Flags flags;
  flags.flag("--json", *as_json, tr("Print the figures as JSON."));
  return {"bench", tr("Measure the rules and the bots, for a few seconds."), flags.list,
          [as_json] { return print_bench(*as_json); }};
}

}  // namespace ludo
