// The art's pictures, for the pages. Each hangs from its top edge, and is painted on felt, which is taken out.
import { COLOURS, readWindow } from './glass.js';

export const pictures = new Map(); // the attributes of each, by its number
let pieces = [];

export function takePiece(bytes) {
  const { x, y, width, height, colours } = readWindow(bytes);
  pieces.push([x, y, width, height, colours]);
}

export function joinPieces(number, felt) {
  const left = Math.min(...pieces.map(([x]) => x));
  const [right, bottom] = [0, 1].map((axis) => Math.max(...pieces.map((piece) => piece[axis] + piece[axis + 2])));
  const canvas = Object.assign(document.createElement('canvas'), { width: right - left, height: bottom });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  for (const [x, y, width, height, colours] of pieces) {
    const image = new ImageData(width, height), pixels = new Uint32Array(image.data.buffer);
    for (let at = 0; at < pixels.length; at++) pixels[at] = colours[at] === felt ? 0 : COLOURS[colours[at]];
    context.putImageData(image, x - left, y);
  }
  // Its rim is part felt, and would show on any other colour. This wears that away smoothly.
  context.globalCompositeOperation = 'destination-in';
  for (const [x, y] of [[0.4, 0.4], [-0.4, -0.4], [0.4, -0.4], [-0.4, 0.4]]) context.drawImage(canvas, x, y);
  pictures.set(number, { src: canvas.toDataURL(), width: canvas.width, height: canvas.height });
  pieces = [];
  canvas.width = 0; // Safari counts it against its limit until then
}
