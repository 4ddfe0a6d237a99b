#include "app/commands.hpp"
#include "app/output.hpp"
#include "app/progress_bar.hpp"
#include "base/text/translate.hpp"
#include "lab/bench.hpp"

namespace ludo {

Result<> bench_command(bool as_json) {
  const BenchFigures figures = [] {
    ProgressBar bar(tr("parts"));
    return run_bench([&](int done, int parts) { bar.show(done, parts); });
  }();
  return print(as_json ? bench_json(figures) : bench_text(figures)).and_then([&]() -> Result<> {
    if (figures.forwards_agree) return {};
    return failure(tr("vector and scalar code gave different results"));
  });
}

}  // namespace ludo
