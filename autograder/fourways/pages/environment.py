"""The one way that HTML templates are loaded: everything is escaped, and a typo is an error."""

from functools import cache

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from fourways.wording import counted
from pathcheck.text import number


@cache
def environment(package: str = "fourways.pages") -> Environment:
    """Templates from the package's `templates` folder. They may extend "page.html"."""
    templates = Environment(
        loader=ChoiceLoader([PackageLoader(package), PackageLoader("fourways.pages")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.filters.update(number=number, counted=counted)
    return templates
