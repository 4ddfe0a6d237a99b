#include "bots/net/forward.hpp"

#include <vector>

#include "bots/net/forward_loops.hpp"

namespace ludo {
namespace {

Scores forward_anywhere(const Weights& weights, const NetInputs& inputs) {
  return forward_loops(weights, inputs);
}

#ifdef __x86_64__
[[gnu::target("ssse3")]] Scores forward_ssse3(const Weights& weights, const NetInputs& inputs) {
  return forward_loops(weights, inputs);
}

[[gnu::target("avx2")]] Scores forward_avx2(const Weights& weights, const NetInputs& inputs) {
  return forward_loops(weights, inputs);
}

[[gnu::target("avx512bw")]] Scores forward_avx512(const Weights& weights, const NetInputs& inputs) {
  return forward_loops(weights, inputs);
}
#endif

std::vector<Forward> supported_forwards() {
  std::vector<Forward> forwards;
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx512bw")) forwards.push_back({"avx512", forward_avx512});
  if (__builtin_cpu_supports("avx2")) forwards.push_back({"avx2", forward_avx2});
  if (__builtin_cpu_supports("ssse3")) forwards.push_back({"ssse3", forward_ssse3});
#endif
  forwards.push_back({"baseline", forward_anywhere});
  return forwards;
}

}  // namespace

std::span<const Forward> vector_forwards() {
  static const std::vector<Forward> forwards = supported_forwards();
  return forwards;
}

}  // namespace ludo
