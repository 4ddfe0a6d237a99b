"""Checks that the manual's links lead to files and headings, and that it shows every picture."""
import re
import sys
from pathlib import Path


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def main() -> None:
    top = Path(sys.argv[1]).resolve()
    unused = {*top.glob("docs/pictures/*.png"), *top.glob("docs/pictures/*.gif")}
    faults = []
    for page in [top / "README.md", *top.glob("CHANGELOG.md"), *top.glob("docs/*.md")]:
        for link in re.findall(r"\]\((?!https:)(.*?)\)", page.read_text(encoding="utf-8")):
            name, _, anchor = link.partition("#")
            target = (page.parent / name).resolve() if name else page
            unused.discard(target)
            if not target.exists() or (anchor and anchor not in anchors(target)):
                faults.append(f"{page}: {link} leads nowhere")
    faults += [f"{picture} is shown nowhere" for picture in unused]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
