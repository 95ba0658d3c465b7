/** One run of the lab, read as it comes from the server. */

import { fetchInTurn } from "../lib/ask.js";
import { t } from "../lib/text.js";
import { useRef, useState } from "../lib/view.js";

/** @typedef {{ html: string, query: string }} Report */

/** The server's own words for why it would not, or could not, finish. */
class Refused extends Error {}

/**
 * Aborting hangs up, which is what stops the work.
 * @param {string} url
 * @param {AbortSignal} signal
 * @param {(share: number, place?: number) => void} onProgress
 * @returns {Promise<Report>}
 */
async function runLab(url, signal, onProgress) {
  const response = await fetchInTurn(url, { method: "POST", signal });
  if (!response.ok || !response.body) throw new Refused((await response.json()).text);
  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  let unread = "";
  let result = null;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const events = (unread + decoder.decode(chunk.value, { stream: true })).split("\n\n");
    unread = events.pop() ?? "";
    for (const event of events) {
      const message = JSON.parse(event.slice("data: ".length));
      if (message.error) throw new Refused(message.error);
      if (message.html) result = message;
      else onProgress(message.progress, message.place);
    }
  }
  if (!result) throw new Error("the run ended with no result");
  return result;
}

/** The run that is going on, if `progress` is not null, and the latest report. */
export function useRun() {
  const [state, setState] = useState({
    progress: /** @type {number | null} */ (null),
    report: /** @type {Report | null} */ (null),
    isStale: false,
    status: "",
    error: "",
  });
  const running = useRef(/** @type {AbortController | null} */ (null));
  /** @param {Partial<typeof state>} news */
  const set = (news) => setState((before) => ({ ...before, ...news }));
  const stop = () => running.current?.abort();

  /** @param {string} url */
  async function start(url) {
    if (running.current) return;
    running.current = new AbortController();
    const { signal } = running.current;
    set({ progress: 0, status: t("lab-page-running"), error: "" });
    try {
      const report = await runLab(url, signal, (progress, place) =>
        set({ progress, status: place ? t("lab-page-waiting", { place }) : t("lab-page-running") }),
      );
      set({ report, isStale: false, status: "" });
    } catch (error) {
      const cause = error instanceof Refused ? error.message : t("lab-page-failed");
      set(signal.aborted ? { status: t("lab-page-cancelled") } : { status: "", error: cause });
    }
    running.current = null;
    set({ progress: null });
  }

  /** The settings have changed. @param {boolean} isOther The report is of another kind. */
  function outdate(isOther) {
    stop();
    if (isOther) return set({ report: null, status: "", error: "" });
    set({ isStale: true, status: state.report ? t("lab-page-stale") : "", error: "" });
  }

  return { ...state, start, stop, outdate };
}
