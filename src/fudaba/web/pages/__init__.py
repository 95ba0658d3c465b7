"""One module a page. Each exports `routes`."""
