// The RP2040 runs code and reads files from flash through one cache: 16 KB, in two ways of 8-byte lines.
const SETS = 1024, NO_LINE = -1;
const MISS_CYCLES = 85;  // to fetch half a line, with the flash at a quarter of the processor's clock

export class FlashCache {
  stalled = 0;  // cycles, until the caller clears it
  #lines = new Int32Array(2 * SETS).fill(NO_LINE); #halves = new Uint8Array(2 * SETS);
  #older = new Uint8Array(SETS);

  read(address) {
    const line = address >>> 3, set = line & SETS - 1, half = 1 << (address >> 2 & 1), lines = this.#lines;
    let way = 2 * set;
    if (lines[way] !== line && lines[++way] !== line) {
      way = 2 * set + this.#older[set];
      lines[way] = line;
      this.#halves[way] = 0;
    }
    this.#older[set] = ~way & 1;
    if (this.#halves[way] & half) return;
    this.#halves[way] |= half;
    this.stalled += MISS_CYCLES;
  }

  flush() { this.#lines.fill(NO_LINE); }
}
