"""Builds the manual as a site in dist/docs, and fails if a link is broken.

The pages are copied to build/manual in the repository's own layout, so a link that works on
GitHub also works on the site.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COPIES = ROOT / "build" / "manual"
# The target of a link within the repository, without its anchor.
LINK = re.compile(r"(?<=\]\()[\w./-]+(?=[)#])")
API_LINK = re.compile(r"\]\((?:[\w./]+/)?api\.md#([\w.]+)\)")
SHOWN_AS_THEY_ARE = (".md", ".png", ".svg")


def page_of(path: str) -> str:
    return path if path.endswith(SHOWN_AS_THEY_ARE) else f"{path.rstrip('/')}.md"


def listing(source: Path) -> str:
    """A page for a source file's text, or for the names in a folder."""
    if source.is_dir():
        text = "\n".join(sorted(child.name for child in source.iterdir()))
    else:
        text = source.read_text("utf-8")
    head = f"---\nsearch:\n  exclude: true\n---\n# `{source.relative_to(ROOT).as_posix()}`"
    return f"{head}\n\n````{source.suffix[1:]}\n{text}\n````\n"


def copy(source: Path) -> None:
    """With all that it links to."""
    target = COPIES / page_of(str(source.relative_to(ROOT)))
    if target.exists() or not source.exists():
        return
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.suffix == ".md":
        # A link to a name becomes a cross-reference, which finds its module's page.
        text = API_LINK.sub(r"][\1]", source.read_text("utf-8"))
        target.write_text(LINK.sub(lambda link: page_of(link[0]), text), "utf-8")
        for link in LINK.findall(text):
            copy((source.parent / link).resolve())
    elif source.suffix in SHOWN_AS_THEY_ARE:
        shutil.copy(source, target)
    else:
        target.write_text(listing(source), "utf-8")


def main() -> int:
    shutil.rmtree(COPIES, ignore_errors=True)
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        copy(page)
    (COPIES / "api").mkdir()
    for module in API_LINK.findall((ROOT / "docs/api.md").read_text("utf-8")):
        (COPIES / f"api/{module}.md").write_text(f"---\ntitle: {module}\n---\n::: {module}\n")
    command = [sys.executable, "-m", "zensical", "build", "--clean", "--strict"]
    return subprocess.call(command, cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main())
