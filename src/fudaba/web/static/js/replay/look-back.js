/** A game's own look back at the match, where it has one: in the notes, and at each of its moves. */

import { h } from "../lib/view.js";
import { useLoaded } from "../room/widgets.js";
import { useDebrief } from "../table/debriefing.js";

/**
 * @param {import("./source.js").Source} source
 * @param {import("./source.js").Outline} outline
 * @param {number} seat
 */
export function useLookBack({ path, file }, { game, deck, debriefs }, seat) {
  const { debrief, failure } = useDebrief(path, file, debriefs ? seat : null);
  const own = useLoaded(async () => {
    const module = debriefs && (await import(`../../games/${game}/web/debrief.js`));
    await module?.load?.();
    return module;
  }, []);
  return {
    summary: failure
      ? h("p", { class: "notice error as-typed" }, failure)
      : own && debrief && h(own.Summary, { deck, debrief }),
    /** @param {number} at */
    at(at) {
      const made = debrief?.moves.find(({ frame }) => frame === at);
      return own && made && own.moveButton(deck, made.move);
    },
  };
}
