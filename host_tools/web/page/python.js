// Starts MicroPython with the firmware on its drive.
import { loadMicroPython } from './micropython.js';

const HEAP_BYTES = 4 << 20;
const DEVICES = 80; // a major number that Emscripten leaves free

// `ports` become files in /dev. A write to one hands over a view of Python's own bytes, with no copy.
export async function startPython(wasm, sourcesToCome, page, ports) {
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
    const bytes = new Uint8Array(source.length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = source.charCodeAt(at);
    FS.writeFile(`/${path}`, bytes, { canOwn: true });
  }
  python.registerJsModule('page', page);
  const { host } = python.pyimport('host_tools.web.inside.host');
  // Each look-up makes a new proxy, so each method is looked up once.
  const names = ['configure', 'is_visiting', 'power_on', 'tap', 'drag', 'reach', 'choose', 'go_back', 'press',
    'lift', 'hide', 'keep', 'run', 'is_unreadable', 'backup_of', 'saves_in', 'depth', 'step_back'];
  return { python, host: Object.fromEntries(names.map((name) => [name, host[name]])) };
}
