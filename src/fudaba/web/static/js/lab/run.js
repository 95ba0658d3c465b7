/** One run of the lab, read as it comes from the server. */

/** The server's own words for why it would not, or could not, finish. */
export class Refused extends Error {}

/**
 * Aborting hangs up, which is what stops the work.
 * @param {string} url
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onProgress
 * @returns {Promise<{ html: string, query: string }>}
 */
export async function runLab(url, signal, onProgress) {
  const response = await fetch(url, { method: "POST", signal });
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
      else onProgress(message.progress);
    }
  }
  if (!result) throw new Error("the run ended with no result");
  return result;
}
