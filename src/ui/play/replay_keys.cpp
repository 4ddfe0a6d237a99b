#include "ui/play/replay_keys.hpp"

#include "base/text/translate.hpp"

namespace ludo {

Seek seek_of(Key key) {
  if (key == Key::right || key == Key::wheel_down || key == Key::enter || key == key_of('l'))
    return Seek::forward;
  if (key == Key::left || key == Key::wheel_up || key == key_of('h')) return Seek::back;
  if (key == Key::down || key == key_of('n')) return Seek::next_clash;
  if (key == Key::up || key == key_of('b')) return Seek::last_clash;
  if (key == Key::home) return Seek::start;
  if (key == Key::end) return Seek::end;
  return key == Key::space || key == key_of('p') ? Seek::play : Seek::none;
}

std::vector<KeyHint> replay_key_help(const SeekWords& words) {
  return {{tr("Right, l"), words.forward, Key::right},
          {tr("Left, h"), words.back, Key::left},
          {tr("n, Down"), words.next_clash, key_of('n')},
          {tr("b, Up"), words.last_clash, key_of('b')},
          {trc("key", "Home"), tr("Go to the start."), Key::home},
          {trc("key", "End"), tr("Go to the end."), Key::end},
          space_hint(tr("Let the game play by itself, or stop it.")),
          letter_hint('+', tr("Play faster.")),
          letter_hint('-', tr("Play slower.")),
          letter_hint('m', tr("Go back to the menu.")),
          letter_hint('q', tr("Quit."))};
}

}  // namespace ludo
