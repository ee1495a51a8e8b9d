// Makes images of the art's pictures, for the menus' HTML. The felt that they are painted on is taken out.
import { make } from './elements.js';
import { COLOURS, readWindow } from './glass.js';

export const pictures = new Map(); // the attributes of each image, by its picture's number
const pieces = [];

export const takePiece = (bytes) => pieces.push(readWindow(bytes));

export function joinPieces(number, felt) {
  const left = Math.min(...pieces.map(({ x }) => x)), right = Math.max(...pieces.map(({ x, width }) => x + width));
  const canvas = make('canvas', { width: right - left, height: Math.max(...pieces.map(({ y, height }) => y + height)) });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  for (const { x, y, width, height, colours } of pieces.splice(0)) {
    const image = new ImageData(width, height), pixels = new Uint32Array(image.data.buffer);
    for (let at = 0; at < pixels.length; at++) pixels[at] = colours[at] === felt ? 0 : COLOURS[colours[at]];
    context.putImageData(image, x - left, y);
  }
  // Wears away the rim, which is part felt and would show on any other colour.
  context.globalCompositeOperation = 'destination-in';
  for (const [x, y] of [[0.4, 0.4], [-0.4, -0.4], [0.4, -0.4], [-0.4, 0.4]]) context.drawImage(canvas, x, y);
  pictures.set(number, { src: canvas.toDataURL(), width: canvas.width, height: canvas.height });
  canvas.width = 0; // Safari counts it against its limit until then
}
