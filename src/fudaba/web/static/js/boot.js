// A classic script, run before the first paint: it must work even where modules fail.
(() => {
  const root = document.documentElement;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const THEME_KEY = "fudaba.theme";

  function applyTheme() {
    let chosen = null;
    try {
      chosen = localStorage.getItem(THEME_KEY);
    } catch (_blocked) {}
    root.dataset.theme = chosen || (prefersDark.matches ? "dark" : "light");
  }

  function switchTheme() {
    const theme = root.dataset.theme === "dark" ? "light" : "dark";
    root.dataset.theme = theme;
    try {
      // Choosing what the system has anyway goes back to following it.
      if ((theme === "dark") === prefersDark.matches) localStorage.removeItem(THEME_KEY);
      else localStorage.setItem(THEME_KEY, theme);
    } catch (_blocked) {}
  }

  function showFailure() {
    const message = document.getElementById("script-failure");
    if (message) message.hidden = false;
  }

  /** @param {Element | null} unlessAround */
  function closeMenu(unlessAround) {
    const menu = document.querySelector(".site-menu[open]");
    if (menu && !menu.contains(unlessAround)) menu.removeAttribute("open");
  }

  /** Pages keep their state in the address, so the link is brought up to date when used. */
  function followAddress(/** @type {HTMLAnchorElement} */ link) {
    const address = new URL(location.href);
    address.searchParams.set("lang", link.hreflang);
    link.href = address.href;
  }

  applyTheme();
  prefersDark.onchange = applyTheme;

  addEventListener(
    "error",
    (event) => {
      const ours = event.filename && event.filename.indexOf(`${location.origin}/static/`) === 0;
      if (ours || event.target instanceof HTMLScriptElement) showFailure();
    },
    true,
  );
  addEventListener("unhandledrejection", showFailure);

  addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    closeMenu(target);
    if (target.closest("[data-theme-switch]")) switchTheme();
    if (target.closest("[data-go-back]")) history.back();
    if (target.matches("a[data-language-switch]")) {
      followAddress(/** @type {HTMLAnchorElement} */ (target));
    }
  });
  addEventListener("keydown", (event) => event.key === "Escape" && closeMenu(null));
})();
