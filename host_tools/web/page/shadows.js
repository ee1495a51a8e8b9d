// The shadow of whatever stands out from the felt. It is worked out small, and the browser stretches it under the glass.
import { make } from './elements.js';

const STEP = 6, BLUR = 5; // the glass's pixels to each of a shadow's, and those of a shadow's that its edge takes
const BEYOND = 8; // a shadow's pixels, past each side of the glass, as in table.css
const CONTRAST = 64; // levels of red, green or blue. A mark on the felt has less
const DARK = 0xff000000;

export class Shadows {
  #felt;
  #stencil;
  #image;
  canvases;

  // Makes `count` canvases, one for each view. `felt` is the felt's colour, as a canvas's pixel.
  constructor(felt, width, height, count) {
    [this.#felt, this.#image] = [felt, new ImageData(Math.floor(width / STEP), Math.floor(height / STEP))];
    const size = { width: this.#image.width + 2 * BEYOND, height: this.#image.height + 2 * BEYOND };
    this.#stencil = make('canvas', size);
    this.canvases = Array.from({ length: count }, () => make('canvas', { ...size, class: 'shadows', 'aria-hidden': 'true' }));
  }

  // Redraws the shadows of the glass's pixels, if they have moved. The felt's own pixels are 0.
  follow(pixels, rowLength) {
    const { width, height, data } = this.#image, stencil = new Uint32Array(data.buffer);
    const differs = (pixel, shift) => Math.abs(((pixel >> shift) & 255) - ((this.#felt >> shift) & 255)) > CONTRAST;
    let changed = false;
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0, from = (y * rowLength * STEP) + (rowLength + 1) * (STEP / 2); x < width; x++, at++, from += STEP) {
        const pixel = pixels[from], shade = pixel && (differs(pixel, 0) || differs(pixel, 8) || differs(pixel, 16)) ? DARK : 0;
        changed ||= stencil[at] !== shade;
        stencil[at] = shade;
      }
    }
    if (changed) this.paint();
  }

  // Casts the stencil's shadow on each canvas. The stencil itself is drawn off the edge.
  paint() {
    const { width, height } = this.#stencil;
    this.#stencil.getContext('2d').putImageData(this.#image, BEYOND, BEYOND);
    for (const canvas of this.canvases) {
      const context = Object.assign(canvas.getContext('2d'), { shadowColor: '#000', shadowBlur: BLUR, shadowOffsetX: width });
      context.clearRect(0, 0, width, height);
      context.drawImage(this.#stencil, -width, 0);
    }
  }
}
