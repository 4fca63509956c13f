"""The site's Jinja templates, style sheets and scripts."""

from pathlib import Path

FOLDER = Path(__file__).parent
