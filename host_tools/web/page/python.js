// Starts MicroPython with the firmware on its drive.
import { bytesOf } from './files.js';
import { loadMicroPython } from './micropython.js';

const HEAP_BYTES = 4 << 20;
const DEVICES = 80; // a major number that Emscripten leaves free

// Python can import `browser`. Each of the `ports` becomes a file in /dev, and is called with a view of whatever is written there.
export async function startPython(wasm, sourcesToCome, browser, ports) {
  const url = URL.createObjectURL(new Blob([wasm], { type: 'application/wasm' }));
  const [python, sources] = await Promise.all([loadMicroPython({ url, heapsize: HEAP_BYTES }), sourcesToCome]);
  URL.revokeObjectURL(url);
  const { FS } = python;
  Object.entries(ports).forEach(([name, take], minor) => {
    FS.registerDevice(FS.makedev(DEVICES, minor), {
      write(stream, heap, offset, length) {
        take(new Uint8Array(heap.buffer, offset, length));
        return length;
      },
    });
    FS.mkdev(`/dev/${name}`, FS.makedev(DEVICES, minor));
  });
  for (const [path, source] of Object.entries(sources)) {
    FS.mkdirTree(`/${path.slice(0, path.lastIndexOf('/'))}`);
    FS.writeFile(`/${path}`, bytesOf(source), { canOwn: true });
  }
  python.registerJsModule('browser', browser);
  const { host } = python.pyimport('host_tools.web.inside.host');
  // Each method is looked up only once, since MicroPython makes a new wrapper at every look-up.
  return { python, host: new Proxy({}, { get: (known, name) => (known[name] ??= host[name]) }) };
}
