// A photo or a drawing as the square that the sliding puzzle takes. The browser does the decoding.

import { say } from "./words.ts";

/** No board's picture is larger. */
const MAX_SIDE = 960;

function surface(side: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(side, side).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("the browser has no 2D canvas");
  return context;
}

/** The middle square on white, shrunk to `most` if it is larger. */
function middleSquare(source: ImageBitmap | OffscreenCanvas, most: number): ImageData {
  const square = Math.min(source.width, source.height);
  const side = Math.min(square, most);
  const context = surface(side);
  context.fillStyle = "white";
  context.fillRect(0, 0, side, side);
  context.imageSmoothingQuality = "high";
  context.drawImage(
    source,
    (source.width - square) >> 1,
    (source.height - square) >> 1,
    square,
    square,
    0,
    0,
    side,
    side,
  );
  return context.getImageData(0, 0, side, side);
}

export async function readPicture(file: Blob): Promise<ImageData> {
  const bitmap = await createImageBitmap(file).catch(() => Promise.reject(new Error(say("notAPicture"))));
  const square = middleSquare(bitmap, MAX_SIDE);
  bitmap.close();
  return square;
}

export function shrunk(square: ImageData, side: number): Uint8Array {
  const context = surface(square.width);
  context.putImageData(square, 0, 0);
  return new Uint8Array(middleSquare(context.canvas, side).data.buffer);
}
