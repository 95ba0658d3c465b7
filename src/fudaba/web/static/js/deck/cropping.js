/** Moving, zooming and turning a picture behind a card. */

import { reason } from "../lib/ask.js";
import { Dialog } from "../lib/dialog.js";
import { t } from "../lib/text.js";
import { h, useLayoutEffect, useRef, useState } from "../lib/view.js";
import { covering, draw, stored, WHOLE } from "./images.js";

const MOST_ZOOM = 5;
const MOST_TILT = 20;
const KEY_STEP = 24;
/** @type {Record<string, number[]>} */
const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {{ image: HTMLImageElement, over?: import("../lib/view.js").Child,
 *   onDone: (id: string) => void, onClose: () => void }} props `over` is what the card adds to it.
 */
export function Cropping({ image, over, onDone, onClose }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const fingers = useRef(/** @type {Map<number, number[]>} */ (new Map())).current;
  const [crop, setCrop] = useState(WHOLE);
  const [{ isSending, failure }, setStatus] = useState({ isSending: false, failure: "" });
  useLayoutEffect(() => void (canvas.current && draw(canvas.current, image, crop)), [crop]);

  const move = (dx = 0, dy = 0, times = 1) =>
    setCrop((now) => {
      const zoom = Math.max(1, Math.min(MOST_ZOOM, now.zoom * times));
      const [x, y] = [now.x, now.y].map((each) => (each * zoom) / now.zoom);
      return covering(image, { ...now, x: x + dx, y: y + dy, zoom });
    });

  /** @param {PointerEvent} event */
  function onPointerMove({ pointerId, clientX, clientY }) {
    const before = fingers.get(pointerId);
    if (!before || !canvas.current) return;
    const other = [...fingers.values()].find((each) => each !== before);
    const apart = (/** @type {number[]} */ [x, y]) =>
      other ? Math.hypot(x - other[0], y - other[1]) || 1 : 1;
    const scale = canvas.current.width / canvas.current.clientWidth / fingers.size;
    const now = [clientX, clientY];
    move((now[0] - before[0]) * scale, (now[1] - before[1]) * scale, apart(now) / apart(before));
    fingers.set(pointerId, now);
  }

  function finish() {
    setStatus({ isSending: true, failure: "" });
    stored(image, crop).then(onDone, (error) =>
      setStatus({ isSending: false, failure: reason(error) }),
    );
  }

  /** @param {PointerEvent} event */
  const lift = ({ pointerId }) => void fingers.delete(pointerId);
  const surface = h("canvas", {
    ref: canvas,
    tabindex: 0,
    role: "img",
    "aria-label": t("editor-crop-help"),
    onPointerDown(event) {
      event.currentTarget.setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, [event.clientX, event.clientY]);
    },
    onPointerMove,
    onPointerUp: lift,
    onPointerCancel: lift,
    onKeyDown(event) {
      if (!KEYS[event.key]) return;
      event.preventDefault();
      move(...KEYS[event.key].map((way) => way * KEY_STEP));
    },
  });
  /** @param {string} id @param {number[]} range @param {(value: number) => void} set */
  const slider = (id, [min, value, max], set) =>
    h(
      "label",
      { class: "editor-slider" },
      h("span", null, t(id)),
      h("input", {
        type: "range",
        ...{ min, max, step: (max - min) / 80, value },
        onInput: (event) => set(event.currentTarget.valueAsNumber),
      }),
    );
  const square = 90 * Math.round(crop.degrees / 90);
  /** @param {number} degrees */
  const turn = (degrees) => setCrop(covering(image, { ...crop, degrees }));
  const turning = { type: /** @type {const} */ ("button"), class: "button", "data-repeats": true };
  return h(
    Dialog,
    { title: t("editor-crop"), onClose },
    h(
      "div",
      { class: "stack tight" },
      h("div", { class: "card editor-crop" }, surface, over),
      h("p", { class: "help" }, t("editor-crop-help")),
      slider("editor-zoom", [1, crop.zoom, MOST_ZOOM], (zoom) => move(0, 0, zoom / crop.zoom)),
      slider("editor-tilt", [-MOST_TILT, crop.degrees - square, MOST_TILT], (by) =>
        turn(square + by),
      ),
      h("p", { class: "field-error", role: "alert" }, failure || null),
      h(
        "div",
        { class: "editor-pair" },
        h("button", { ...turning, onClick: () => turn(crop.degrees + 90) }, t("editor-turn")),
        h(
          "button",
          { type: "button", class: "button primary", disabled: isSending, onClick: finish },
          t("editor-crop-done"),
        ),
      ),
    ),
  );
}
