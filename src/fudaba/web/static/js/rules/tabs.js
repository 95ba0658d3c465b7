/** On a phone the games' tabs scroll sideways, and the current one may lie beyond the edge. */
export function revealCurrentTab() {
  const tab = document.querySelector('.tabs > [aria-current="page"]');
  const { left = 0, width = 0 } = tab?.getBoundingClientRect() ?? {};
  tab?.parentElement?.scrollBy(left + (width - innerWidth) / 2, 0);
}
