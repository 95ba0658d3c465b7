/** The box of the three players' claims. If it has to scroll, a strip says who is out of sight. */

import { t } from "../../../js/lib/text.js";
import { h, icon, useLayoutEffect, useRef, useState } from "../../../js/lib/view.js";
import { scrolling } from "../../../js/table/sheets.js";

const STRIP = 30;
const SLACK = 4;

/** @param {{ play: import("./table.js").Play, children?: import("../../../js/lib/view.js").Child }} props */
export function Speakers({ play, children }) {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [strip, setStrip] = useState({ way: "", names: "" });
  const box = () => /** @type {HTMLElement} */ (ref.current);

  function measure() {
    const { top, bottom, height } = box().getBoundingClientRect();
    const cut = (/** @type {(edges: DOMRect) => boolean} */ isCut) =>
      [...box().querySelectorAll("section")]
        .filter((section) => isCut(section.getBoundingClientRect()))
        .map((section) => play.names[Number(section.dataset.key)])
        .join(t("engine-list-separator"));
    const below = cut((edges) => edges.bottom > bottom + SLACK);
    const fits = box().scrollHeight <= height + (strip.way ? STRIP : 0) + SLACK;
    const way = fits ? "" : below ? "down" : "up";
    const names = below || cut((edges) => edges.top < top - SLACK);
    if (way !== strip.way || names !== strip.names) setStrip({ way, names });
  }

  useLayoutEffect(() => {
    const spoke = play.frame.events.find(({ code }) => /^(explain|answer)_|no_answer/.test(code));
    const latest = spoke && box().querySelector(`[data-key="${spoke.args.seat}"] li:last-child`);
    latest?.scrollIntoView({ block: "nearest" });
  }, [play.frame]);
  useLayoutEffect(() => {
    // The dock below grows and shrinks without the table being drawn again.
    const resizing = new ResizeObserver(() =>
      requestAnimationFrame(() => ref.current && measure()),
    );
    resizing.observe(box());
    return () => resizing.disconnect();
  });

  const scroll = () =>
    box().scrollBy(0, strip.way === "up" ? -box().scrollTop : box().clientHeight * 0.8);
  const more = { type: /** @type {const} */ ("button"), class: "rabbit-more", "data-repeats": "" };
  return [
    h(
      "div",
      { ref, class: "rabbit-speakers", onScroll: measure, ...scrolling(play.word("claims")) },
      children,
    ),
    strip.way &&
      h(
        "button",
        { ...more, onClick: scroll },
        icon(strip.way),
        h("bdi", null, play.word("more", { names: strip.names })),
      ),
  ];
}
