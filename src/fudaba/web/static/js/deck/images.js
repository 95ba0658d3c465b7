/** Reading a picture, cutting it to a card's shape, and having it stored. */

import { ask } from "../lib/ask.js";
import { t } from "../lib/text.js";
import { page } from "./state.js";

const QUALITIES = [0.9, 0.8, 0.65, 0.45, 0.25, 0.1];
const MOST_FILE_BYTES = 40_000_000;

/**
 * @typedef {object} Crop
 * @property {number} x How far the picture is moved, in the card's pixels.
 * @property {number} y
 * @property {number} zoom 1 just covers the card.
 * @property {number} degrees
 */

/** @type {Crop} */
export const WHOLE = { x: 0, y: 0, zoom: 1, degrees: 0 };

/** The browser turns it upright. Rejects with words for the player. @param {File} file */
export async function opened(file) {
  if (file.size > MOST_FILE_BYTES) {
    throw new Error(t("editor-image-too-large", { megabytes: MOST_FILE_BYTES / 1e6 }));
  }
  const image = new Image();
  // Loading reads only its head, so a huge one is refused before it is decoded.
  const isLoaded = await new Promise((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
    image.src = URL.createObjectURL(file);
  });
  URL.revokeObjectURL(image.src);
  if (!isLoaded || !image.naturalWidth) throw new Error(t("editor-image-unreadable"));
  if (image.naturalWidth * image.naturalHeight > page.images.pixels) {
    throw new Error(t("editor-image-too-many-pixels", { megapixels: page.images.pixels / 1e6 }));
  }
  return image;
}

/**
 * The nearest crop in which the picture covers the card, and the picture's scale in it.
 * @param {HTMLImageElement} image
 * @param {Crop} crop
 */
export function covering({ naturalWidth, naturalHeight }, crop) {
  const [width, height] = page.images.size;
  const turn = (crop.degrees * Math.PI) / 180;
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  // Along the picture's own sides.
  const wide = width * Math.abs(cos) + height * Math.abs(sin);
  const high = width * Math.abs(sin) + height * Math.abs(cos);
  const scale = crop.zoom * Math.max(wide / naturalWidth, high / naturalHeight);
  /** @param {number} value @param {number} spare */
  const within = (value, spare) => Math.max(-spare / 2, Math.min(spare / 2, value));
  const across = within(crop.x * cos + crop.y * sin, naturalWidth * scale - wide);
  const down = within(crop.y * cos - crop.x * sin, naturalHeight * scale - high);
  return { ...crop, x: across * cos - down * sin, y: across * sin + down * cos, scale, turn };
}

/** @param {HTMLCanvasElement} canvas @param {HTMLImageElement} image @param {Crop} crop */
export function draw(canvas, image, crop) {
  [canvas.width, canvas.height] = page.images.size;
  const { x, y, scale, turn } = covering(image, crop);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.translate(canvas.width / 2 + x, canvas.height / 2 + y);
  pen.rotate(turn);
  pen.scale(scale, scale);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, -image.naturalWidth / 2, -image.naturalHeight / 2);
}

/**
 * Only these pixels leave the device.
 * @param {HTMLImageElement} image
 * @returns {Promise<string>} Its id.
 */
export async function stored(image, crop = WHOLE) {
  const canvas = document.createElement("canvas");
  draw(canvas, image, crop);
  for (const quality of QUALITIES) {
    /** @type {Blob | null} */
    const jpeg = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", quality));
    if (jpeg && jpeg.size <= page.images.bytes) return (await ask("/images", jpeg)).id;
  }
  throw new Error(t("editor-image-unreadable"));
}
