"""Sphinx settings. `reference` is a link to generated/docs."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parent / "_sphinx"))

project = html_title = "Urchin"
extensions = ["myst_parser", "api"]
exclude_patterns = ["examples"]
myst_enable_extensions = ["attrs_block", "attrs_inline", "deflist"]
myst_heading_anchors = 3
highlight_language = "text"
# They would turn a command's -- into a dash.
smartquotes = False

html_theme = "furo"
html_static_path = ["_sphinx/static"]
html_css_files = ["api.css"]
html_copy_source = False
html_use_index = False
html_show_copyright = False
# Summaries are fetched from the pages, which a browser forbids for a site that is opened from disk.
html_show_search_summary = False
