#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN
#include <clocale>

#include <doctest/doctest.h>

#include "support/seeded_chance.hpp"

namespace {

/// So that a test meets the same chance alone as it does among the others.
struct ChanceForEachTest : doctest::IReporter {
  explicit ChanceForEachTest(const doctest::ContextOptions& /*options*/) {}

  // As in the program, whose widths of characters are the C library's.
  void test_run_start() override {
    if (std::setlocale(LC_CTYPE, "C.UTF-8") == nullptr) std::setlocale(LC_CTYPE, "en_US.UTF-8");
  }
  void test_case_start(const doctest::TestCaseData& test) override {
    ludo::test::restart_chance(test.m_name);
  }
  void test_case_reenter(const doctest::TestCaseData& test) override { test_case_start(test); }

  void report_query(const doctest::QueryData& /*query*/) override {}
  void test_run_end(const doctest::TestRunStats& /*stats*/) override {}
  void test_case_end(const doctest::CurrentTestCaseStats& /*stats*/) override {}
  void test_case_exception(const doctest::TestCaseException& /*exception*/) override {}
  void test_case_skipped(const doctest::TestCaseData& /*test*/) override {}
  void subcase_start(const doctest::SubcaseSignature& /*subcase*/) override {}
  void subcase_end() override {}
  void log_assert(const doctest::AssertData& /*assertion*/) override {}
  void log_message(const doctest::MessageData& /*message*/) override {}
};

REGISTER_LISTENER("chance", 0, ChanceForEachTest);

}  // namespace
