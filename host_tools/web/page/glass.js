// The glass is the device's screen. It takes the firmware's windows of pixels, and shows them on canvases.
import { make } from './elements.js';
import { Shadows } from './shadows.js';

const MIRROR_Y = 0x80, MIRROR_X = 0x40, SWAP_XY = 0x20;
const RUN = 0x80, LONG = 0x40, COUNT = 0x3f, HEADER = 10;
const BAND = 64; // rows that share one changed span

// A canvas's colour for each of a panel's, which comes high byte first.
export const COLOURS = new Uint32Array(1 << 16);
const level = (bits, most) => Math.round(((bits & most) * 255) / most);
for (let rgb = 0; rgb < COLOURS.length; rgb++) {
  COLOURS[(rgb >> 8) | ((rgb & 255) << 8)] =
    0xff000000 | (level(rgb, 31) << 16) | (level(rgb >> 5, 63) << 8) | level(rgb >> 11, 31);
}

function paste(colours, palette, pixels, width, first, across, down) {
  for (let from = 0, start = first; from < colours.length; start += down) {
    for (let to = start, end = from + width; from < end; to += across) pixels[to] = palette[colours[from++]];
  }
}

// Decodes a window from inside/pixel_player.py: five numbers, and then the records that the firmware's screens/stream.py describes.
export function readWindow(bytes) {
  const [order, x, y, width, height] = new Int16Array(bytes.slice(0, HEADER).buffer);
  const colours = new Uint16Array(width * height);
  for (let at = HEADER, to = 0; at < bytes.length; ) {
    const head = bytes[at++], count = head & LONG ? ((head & COUNT) << 8) | bytes[at++] : head & COUNT;
    const next = () => bytes[at++] | (bytes[at++] << 8);
    if (head & RUN) colours.fill(next(), to, (to += count + 1));
    else for (const end = to + count / 2; to < end; ) colours[to++] = next();
  }
  return { order, x, y, width, height, colours };
}

export class Glass {
  #image;
  #pixels;
  #shown; // the pixels as they were at the last flush
  #changed = new Map();
  #contexts = [];
  #felt;
  #palette;
  #shading; // a timer
  shadows;

  // If `felt` is a colour, as #rrggbb, pixels of that colour are clear, and the rest cast shadows.
  constructor(felt) {
    this.#felt = felt && (0xff000000 | parseInt(felt.match(/\w\w/g).reverse().join(''), 16)) >>> 0;
    this.#palette = COLOURS.map((colour) => (colour === this.#felt ? 0 : colour));
    // A browser may drop a canvas's pixels. Only some say so, and the others do it to a page that is out of sight.
    for (const type of ['contextrestored', 'visibilitychange', 'pageshow', 'resume', 'focus']) {
      addEventListener(type, () => this.#repaint(), { capture: true });
    }
  }

  resize(width, height) {
    Object.assign(this, { width, height });
    this.#image = new ImageData(width, height);
    this.#pixels = new Uint32Array(this.#image.data.buffer);
    this.#shown = new Uint32Array(width * height);
    this.#dropCanvases();
  }

  // Makes the canvases that show it from now on.
  canvases(count) {
    const { width, height } = this;
    this.#dropCanvases();
    const made = Array.from({ length: count }, () => make('canvas', { width, height }));
    this.#contexts = made.map((canvas) => canvas.getContext('2d', { alpha: !!this.#felt }));
    if (this.#felt) this.shadows = new Shadows(this.#felt, width, height, count);
    this.#mark(0, 0, width - 1, height - 1);
    return made;
  }

  // Fills an ImageData from what is on show at this place. Reading that back from the screen would stall the frame.
  copy(x, y, { data, width, height }) {
    const pixels = new Uint32Array(data.buffer);
    for (let row = 0, from = y * this.width + x; row < height; row++, from += this.width) {
      pixels.set(this.#shown.subarray(from, from + width), row * width);
    }
  }

  // Shows what has changed. The shadows follow once the frame is out.
  flush() {
    if (this.#changed.size && this.shadows) {
      clearTimeout(this.#shading);
      this.#shading = setTimeout(() => this.shadows.follow(this.#shown, this.width));
    }
    for (const [band, [left, right]] of this.#changed) {
      for (let row = band * BAND; row < Math.min(this.height, (band + 1) * BAND); row++) {
        const from = row * this.width + Math.max(0, left);
        this.#shown.set(this.#pixels.subarray(from, row * this.width + right + 1), from);
      }
      for (const context of this.#contexts) {
        context.putImageData(this.#image, 0, 0, left, band * BAND, right - left + 1, BAND);
      }
    }
    this.#changed.clear();
  }

  #repaint() {
    for (const context of this.#contexts) context.putImageData(this.#image, 0, 0);
    this.shadows?.paint();
  }

  // Empties the old canvases. Until then Safari counts them against its limit, past which new ones stay blank.
  #dropCanvases() {
    for (const { canvas } of this.#contexts.splice(0)) canvas.width = canvas.height = 0;
  }

  write(bytes) {
    const { order, x: left, y: top, width, height, colours } = readWindow(bytes);
    const right = left + width - 1, bottom = top + height - 1;
    const place = (column, row) => {
      const [x, y] = order & SWAP_XY ? [row, column] : [column, row];
      return [order & MIRROR_X ? this.width - 1 - x : x, order & MIRROR_Y ? this.height - 1 - y : y];
    };
    const index = ([x, y]) => y * this.width + x;
    const [x0, y0] = place(left, top), [x1, y1] = place(right, bottom);
    const first = index([x0, y0]);
    const across = index(place(left + 1, top)) - first, down = index(place(left, top + 1)) - first;
    paste(colours, this.#palette, this.#pixels, width, first, across, down);
    this.#mark(Math.min(x0, x1), Math.min(y0, y1), Math.max(x0, x1), Math.max(y0, y1));
  }

  #mark(left, top, right, bottom) {
    for (let band = Math.floor(top / BAND); band * BAND <= bottom; band++) {
      const [from, to] = this.#changed.get(band) ?? [left, right];
      this.#changed.set(band, [Math.min(from, left), Math.max(to, right)]);
    }
  }
}
