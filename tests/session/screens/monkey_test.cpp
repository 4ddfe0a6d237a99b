// Seeded random keys, pastes, clicks and resizes through the real stack of screens, with its
// session, its files and its terminal. The clock is real, so two runs of one seed may differ.
#include <array>
#include <cstdlib>
#include <filesystem>
#include <stdexcept>
#include <tuple>
#include <utility>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/environment.hpp"
#include "base/text/language.hpp"
#include "base/text/locale.hpp"
#include "base/text/text.hpp"
#include "session/screens/screen_frontend.hpp"
#include "support/check.hpp"
#include "support/positions.hpp"
#include "support/program/pty.hpp"

namespace ludo::test {
namespace {

template <class Screen>
bool is_screen(const AnyScreen& any) {
  return std::holds_alternative<Screen>(any.screen);
}

/// Keys that lead from the main menu to the screen where the random inputs begin.
struct MenuRoute {
  std::string_view keys;
  bool (*has_arrived)(const AnyScreen&);
};

constexpr auto menu_routes = std::to_array<MenuRoute>({
    {"c", is_screen<GameScreen>},
    {"rj\r", is_screen<ReplayScreen>},
    {"v\r", is_screen<ReviewScreen>},
    {"rjj\r", is_screen<empires::ReplayScreen>},
    {"p", is_screen<PuzzleScreen>},
    {"t", is_screen<PageScreen>},
    {"n", is_screen<NewGame>},
    {"ns", is_screen<GameScreen>},
    {"e", is_screen<empires::StartScreen>},
    {"es", is_screen<empires::PlayScreen>},
    {"s", is_screen<SettingsScreen>},
    {"", is_screen<MainMenu>},
});

/// Runs on the session's own loop, and sends an input only once the last has been read. So it
/// always knows the screen that gets the input, and can give Host and Join no key but Esc.
class SessionMonkey {
public:
  SessionMonkey(Session& session, File keyboard, Seed seed)
      : session_(session), frontend_(session), keyboard_(std::move(keyboard)), random_(seed) {}

  Result<> run(MenuRoute route) {
    route_ = route;
    act_after(0);
    return frontend_.run(GoTo::menu, {});
  }

private:
  template <typename Items>
  auto any_of(const Items& items) {
    return items[below(random_, std::size(items))];
  }

  void act_after(int milliseconds) {
    timer_.set(Clock::now() + std::chrono::milliseconds(milliseconds), [this] { act(); });
  }

  void act() {
    if (session_.game<RemoteGame>() != nullptr) throw std::logic_error("a table was opened");
    if (has_input(STDIN_FILENO)) {
      act_after(1);
    } else if (--inputs_left_ < 0) {
      // As when the terminal hangs up.
      keyboard_ = File();
    } else {
      std::ignore = write_all(keyboard_.descriptor(), next_input());
      // Without a pause now and then, every key would count as held down.
      act_after(below(random_, 100) == 0 ? 400 : 1);
    }
  }

  std::string next_input() {
    const AnyScreen& top = frontend_.top_screen();
    const bool is_network = is_screen<HostScreen>(top) || is_screen<JoinScreen>(top);
    if (route_ && !route_->keys.empty() && !is_network)
      return {std::exchange(route_->keys, route_->keys.substr(1)).front()};
    if (route_ && !std::exchange(route_, std::nullopt)->has_arrived(top))
      throw std::logic_error("the first keys led to another screen");
    // A window that is too small takes no keys, so it doesn't stay for long.
    if (below(random_, top.window().holds(smallest_window) ? 30 : 3) == 0) {
      resize();
      return "";
    }
    if (is_network) return "\x1b";
    const int kind = below(random_, 20);
    if (kind == 0) return any_paste();
    return kind < 5 ? any_click(top.window()) : any_key();
  }

  void resize() {
    const Size size = any_of(std::array{usual_window, smallest_window, Size{120, 40},
                                        Size{1 + below(random_, 60), 1 + below(random_, 24)},
                                        Size{40 + below(random_, 120), 18 + below(random_, 42)}});
    const winsize window{static_cast<unsigned short>(size.height),
                         static_cast<unsigned short>(size.width), 0, 0};
    ioctl(STDOUT_FILENO, TIOCSWINSZ, &window);
  }

  std::string any_paste() {
    constexpr std::array texts{"", "Ada", "q\r\nh\to\x1b[A", "漢字 e\u0301\u202e\u202c\xff",
                               "a name that is far too long for any field of the menu"};
    return fmt::format("\x1b[200~{}\x1b[201~", any_of(texts));
  }

  std::string any_click(Size window) {
    const int button = any_of(std::array{0, 0, 0, 0, 64, 65});
    const Point place{1 + below(random_, window.width + 1), 1 + below(random_, window.height + 1)};
    return fmt::format("\x1b[<{};{};{}M", button, place.x, place.y);
  }

  // No q, which would end the visit; clicks find that often enough.
  std::string any_key() {
    constexpr std::u32string_view often = U"   \r\r\r\r1234";
    constexpr std::u32string_view letters =
        U"abcdefghijklmnoprstuvwxyz056+-?/A\t\x7f\x15\x17\x0c\x1b\x1bé漢";
    constexpr std::array sequences{"A", "B", "B", "C", "D", "H", "F", "Z", "3~", "5~", "6~"};
    const int kind = below(random_, 3);
    if (kind == 2) return std::string("\x1b[") + any_of(sequences);
    return to_utf8(any_of(kind == 0 ? often : letters));
  }

  Session& session_;
  ScreenFrontend frontend_;
  File keyboard_;
  Random random_;
  Timer timer_{session_.loop};
  std::optional<MenuRoute> route_;  ///< until its end is reached
  int inputs_left_ = 150;
};

std::string built_catalogues() {
  return std::filesystem::path(LUDO_PROGRAM).parent_path() / "../ludo-locale";
}

/// For a child process at a pseudo-terminal. The keys come through a pipe, which has no delay.
[[noreturn]] void become_monkey(const Home& home, MenuRoute route, Seed seed) {
  dup2(creat((home / "errors").c_str(), 0600), STDERR_FILENO);
  for (const char* name : {"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
    setenv(name, std::string_view(name) == "HOME" ? home.path().c_str() : "", 1);
  setenv("LC_ALL", "C.UTF-8", 1);
  setenv("TERM", seed % 7 == 6 ? "linux" : "xterm-256color", 1);
  setenv("ESCDELAY", "0", 1);
  std::array<int, 2> keys{};
  if (chdir(home.path().c_str()) != 0 || pipe(keys.data()) != 0) _exit(127);
  dup2(keys[0], STDIN_FILENO);
  adopt_locale();
  start_translation(built_catalogues());
  try {
    Session session({.speed = seed % 5 == 4 ? Speed::fast : Speed::instant}, {.seed = seed});
    const Result<> result = SessionMonkey(session, File(keys[1]), seed).run(route);
    if (!result) throw std::runtime_error(result.error().message);
  } catch (const std::exception& exception) {
    std::ignore = write_all(STDERR_FILENO, exception.what());
    _exit(1);
  }
  _exit(0);
}

TEST_CASE("no key, paste, click or size of window upsets a session, or spoils its files") {
  // More rounds, and so other seeds, make it a longer search.
  const int rounds = parse_int(environment_variable("LUDO_MONKEY_ROUNDS")).value_or(1);
  const Home played;
  played.run({"empires", "--seats", "random,medium"});
  played.run({"play", "--rules", "kids", "--seats", "human:Ada,easy"}, std::string(2000, '\n'));
  played.run({"play", "--rules", "kids", "--seats", "human:Ada,easy", "--position",
              "red=50,54 yellow=45,49 turn=red"});
  for (Seed seed = 0; seed < rounds * menu_routes.size(); ++seed) {
    Home home;
    home.environment.push_back("TEXTDOMAINDIR=" + built_catalogues());
    std::filesystem::copy(played.path(), home.path(), std::filesystem::copy_options::recursive);
    Pty pty(home, {},
            [&] { become_monkey(home, menu_routes.at(seed % menu_routes.size()), seed); });
    const int status = pty.wait_for_exit();
    INFO("seed ", seed, ": ", contents_of(home / "errors"));
    REQUIRE(status == 0);
    CHECK(pty.is_restored());
    for (const char* command : {"games", "settings"}) CHECK(home.run({command}).err == "");
  }
}

}  // namespace
}  // namespace ludo::test
