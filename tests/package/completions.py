"""Types half a command and Tab into each real shell, and checks what the line becomes.

Arguments: the script for bash, the folder with the one for zsh, and the script for fish.
"""
import os
import pty
import select
import sys
import time
from pathlib import Path

CASES = {
    "ana": "analyze",
    "play --rul": "play --rules",
    "play --rules ita": "play --rules italian",
    "play --rules=bra": "play --rules=brazilian",
    "play --rules our": "play --rules ours.toml",
    "play --set must_c\tt": "play --set must_capture=true",
    "play --set roll_again_on=six,ca": "play --set roll_again_on=six,capture",
    "play --seats human:Ada,ex": "play --seats human:Ada,expert",
    "play --theme col": "play --theme colour-blind",
    "play --rules Nonna\\ P": "play --rules Nonna Pia",
    "play --rules 'Non": "play --rules Nonna Pia",
    "play --seats \"human:Ada B,ex": "play --seats human:Ada B,expert",
    "replay my\\ g": "replay my game",
    "bot ex": "bot expert",
    "settings language=p": "settings language=pt_BR",
    "replay --json our": "replay --json ours.toml",
}


def read_until(terminal: int, done: Path, shell: str) -> str:
    """What a command wrote to that file, once it has."""
    shown = b""
    deadline = time.monotonic() + 60
    while not (done.exists() and done.read_text().endswith("\n")):
        if time.monotonic() > deadline:
            sys.exit(f"{shell} did not answer:\n{shown.decode(errors='replace')}")
        if select.select([terminal], [], [], 0.05)[0]:
            shown += os.read(terminal, 65536)
    text = done.read_text().strip()
    done.unlink()
    return text


def try_shell(command: list[str], setup: str) -> int:
    """Returns the number of cases that failed."""
    child, terminal = pty.fork()
    if child == 0:
        os.execvpe(command[0], command, {**os.environ, "TERM": "xterm"})
    line = Path("line")
    os.write(terminal, f"{setup}; echo ready >{line}\r".encode())
    read_until(terminal, line, command[0])
    failures = 0
    for typed, wanted in CASES.items():
        # Until the line editor is back, the terminal itself would take the keys.
        time.sleep(0.1)
        os.write(terminal, f"ludo {typed}\t >{line}\x01echo \r".encode())
        got = read_until(terminal, line, command[0])
        if got != f"ludo {wanted}":
            print(f"{command[0]} made {typed!r} into {got!r}")
            failures += 1
    os.close(terminal)
    os.waitpid(child, 0)
    return failures


def main(bash: str, zsh: str, fish: str) -> int:
    saved = Path.home() / ".config/ludo/rules"
    saved.mkdir(parents=True, exist_ok=True)
    for file in (Path("ours.toml"), Path("my game"), saved / "Nonna Pia.toml"):
        file.touch()
    return (
        try_shell(["bash", "--norc"], f"source {bash}")
        + try_shell(["zsh", "-f"], f"bindkey -e; fpath+={zsh}; autoload compinit; compinit -uD")
        + try_shell(["fish", "--no-config"], f"source {fish}")
    )


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
