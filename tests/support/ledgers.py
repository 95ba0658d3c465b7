"""A device's ledgers, as js/lib/ledger.js keeps them on a server's pages."""

_KEEP = """([name, entries]) => {
  localStorage.setItem(`fudaba.ledger.${name}`, JSON.stringify(entries));
  dispatchEvent(new Event("storage"));
}"""


def keep(page, name, entries):
    """Replace a ledger, as another tab might."""
    page.evaluate(_KEEP, [name, entries])


def kept(page, name):
    return page.evaluate(f"JSON.parse(localStorage.getItem('fudaba.ledger.{name}')) ?? {{}}")
