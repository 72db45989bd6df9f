// Hands the player a picture that the game has drawn.

/** @param {string} name @param {Blob} contents @returns {void} */
export function download(name, contents) {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A phone offers it to other apps, and anything else downloads it.
 * @param {string} name @param {string} text @param {ImageData} image @returns {Promise<void>} */
export async function sharePicture(name, text, image) {
  const file = new File([await pngOf(image)], name, { type: "image/png" });
  if (matchMedia("(pointer: coarse)").matches && navigator.canShare?.({ files: [file] })) {
    try {
      return await navigator.share({ files: [file], text });
    } catch (error) {
      if (wasDismissed(error)) return;
    }
  }
  download(name, file);
}

/** Whether the player closed the system's sheet. @param {unknown} error @returns {boolean} */
export function wasDismissed(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

/** @param {ImageData} image @returns {Promise<Blob>} */
function pngOf(image) {
  return new Promise((resolve, reject) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
    const context = canvas.getContext("2d");
    if (!context) throw new Error("the browser gives no canvas to put the picture on");
    context.putImageData(image, 0, 0);
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("the browser cannot make a PNG"))), "image/png");
  });
}
