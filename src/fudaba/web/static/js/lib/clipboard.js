/** Copying text, also on plain HTTP, where there is no clipboard API. */

/**
 * @param {string} text
 * @param {() => HTMLInputElement | HTMLTextAreaElement} showField Gives a field on the page that holds the text, if one is
 *   needed. It is left selected, so that it can be copied by hand.
 * @returns {Promise<boolean>} Whether it was copied.
 */
export async function copyText(text, showField) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const field = showField();
    field.focus();
    field.setSelectionRange(0, text.length);
    return document.execCommand("copy");
  }
}
