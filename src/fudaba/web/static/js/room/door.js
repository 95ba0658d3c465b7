/** The way in. Only a tap makes a newcomer a member, so a link preview never takes a seat. */

import { byId, onSubmit } from "../lib/dom.js";
import { knownRoom, myName, rememberName } from "../lib/memory.js";
import { t } from "../lib/text.js";

/** @param {import("./session.js").Session} session */
export function mountDoor(session) {
  const name = byId("door-name", HTMLInputElement);
  const handoff = byId("door-handoff", HTMLInputElement);
  const notice = byId("door-notice");
  const token = () => knownRoom(session.page.code)?.token;

  /** @param {Parameters<typeof session.enter>[0]} identity */
  function enter(identity) {
    document.body.dataset.phase = "entering";
    session.enter(identity);
  }

  /** @param {string} [cause] */
  function open(cause = "") {
    notice.textContent = cause;
    notice.hidden = !cause;
    name.value = myName();
    byId("door-name-field").hidden = Boolean(token());
    byId("door-enter").textContent = t(token() ? "room-door-return" : "room-door-enter");
    document.body.dataset.phase = "join";
  }

  onSubmit(byId("door-form", HTMLFormElement), () => {
    const known = token();
    if (known) return enter({ token: known });
    rememberName(name.value);
    enter({ name: name.value });
  });
  onSubmit(byId("door-handoff-form", HTMLFormElement), () => {
    enter({ handoff: handoff.value.normalize("NFKC").trim() });
  });
  session.on(["bye"], ({ text }) => {
    byId("door").classList.remove("taking-over");
    open(text);
  });

  // A link to take over a seat differs from this page only in its fragment.
  addEventListener("hashchange", () => location.hash.startsWith("#seat=") && location.reload());
  const offered = new URLSearchParams(location.hash.slice(1)).get("seat");
  const known = token();
  if (offered) {
    history.replaceState(null, "", location.pathname);
    handoff.value = offered;
    byId("door").classList.add("taking-over");
    byId("door-handoff-box", HTMLDetailsElement).open = true;
  }
  if (known && !offered) enter({ token: known });
  else open();
}
