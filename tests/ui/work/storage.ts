/** As in a browser, the items are its own keys. */
export function storageOf(items) {
  const methods = {
    getItem: (key) => storage[key] ?? null,
    setItem: (key, value) => void (storage[key] = value),
    removeItem: (key) => void delete storage[key],
  };
  const storage = Object.assign(Object.create(methods), items);
  return storage;
}
