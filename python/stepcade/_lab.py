"""Shows a run in the lab, inside a notebook."""

import html
import os
import re
from dataclasses import dataclass, field
from pathlib import Path

PACKAGE = Path(__file__).parent
BUNDLE = "stepcade.bundle.js"


def default_site() -> str:
    """A package that was built after the site has the lab inside it. Any other needs a site to take it from."""
    own = str(PACKAGE) if (PACKAGE / BUNDLE).exists() else "http://localhost:8080"
    return os.environ.get("STEPCADE_SITE") or own


@dataclass
class Lab:
    """A notebook shows this as a frame, if it is the last thing in a cell."""

    page: str = field(repr=False)
    height: int

    def _repr_html_(self) -> str:
        style = f"width: 100%; height: {self.height}px; border: 0"
        return f'<iframe title="Stepcade lab" style="{style}" srcdoc="{html.escape(self.page)}"></iframe>'


def lab_page(replay: str, site: str) -> str:
    if site.startswith(("http://", "https://")):
        # People paste the address of whichever page they have open.
        folder = re.sub(r"(/[^/?#]*\.html)?/?([?#].*)?$", "", site, count=1)
        script = f'<script src="{html.escape(folder)}/{BUNDLE}"></script>'
    else:
        script = f"<script>{(Path(site) / BUNDLE).read_text('utf-8')}</script>"
    return (PACKAGE / "lab.html").read_text("utf-8").format(replay=replay, script=script, site=html.escape(site))
