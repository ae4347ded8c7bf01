// A cover's picture, made small enough to send. Cameras and drawing programs save larger files
// than a request may hold.

/** Pixels for the widest and the tallest front, as in printing/covers/pictures.py. */
const WIDEST = 2600;
const TALLEST = 3600;
const QUALITIES = [0.95, 0.85, 0.7, 0.5];

/**
 * @param {File} file
 * @param {number} mostBytes
 * @returns {Promise<File>} The file itself if it is small enough, or if it cannot be read here.
 */
export async function reduced(file, mostBytes) {
  if (file.size <= mostBytes) return file;
  const picture = await createImageBitmap(file).catch(() => null);
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d");
  if (!picture || !pen) return file;

  const scale = Math.min(1, Math.max(WIDEST / picture.width, TALLEST / picture.height));
  const [width, height] = [picture.width * scale, picture.height * scale];
  // No front is wider than it is tall, and Safari draws nothing on a very large canvas.
  canvas.width = Math.min(width, height);
  canvas.height = Math.min(height, 1.6 * width);
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, (canvas.width - width) / 2, (canvas.height - height) / 2, width, height);

  for (const quality of QUALITIES) {
    /** @type {Blob | null} */
    const jpeg = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", quality));
    if (jpeg && jpeg.size <= mostBytes) return new File([jpeg], "cover.jpg", { type: jpeg.type });
  }
  return file;
}
