import { vi } from 'vitest';

function createStorage() {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, value) => void (storage[key] = value),
    removeItem: (key) => void delete storage[key],
  });
  return storage;
}

/** As much of a page as Belot needs to run in Node. */
export function stubPage(url = 'http://localhost/') {
  let events = new EventTarget();
  vi.stubGlobal('addEventListener', (...args) => events.addEventListener(...args));
  vi.stubGlobal('location', new URL(url));
  vi.stubGlobal('document', { title: '', querySelector: () => null });
  for (const name of ['localStorage', 'sessionStorage']) vi.stubGlobal(name, createStorage());
  const reload = () => {
    events.dispatchEvent(new Event('pagehide'));
    events = new EventTarget();
  };
  return {
    reload,
    closeTab() {
      reload();
      vi.stubGlobal('sessionStorage', createStorage());
    },
  };
}
