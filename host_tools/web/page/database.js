// The IndexedDB store that the page and its worker share. Other apps on an origin often empty all of its caches, but not this.
// It has no exports, since a worker cannot be a module in every browser.

// Calls `use` with the store, in one transaction. Gives the result of the request that it returns, if any.
self.inDatabase = (mode, use) => new Promise((resolve, reject) => {
  const opening = indexedDB.open('spit', 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore('shelf');
  opening.onerror = () => reject(opening.error);
  opening.onsuccess = () => resolve(opening.result);
}).then((database) => new Promise((resolve, reject) => {
  const transaction = database.transaction('shelf', mode), request = use(transaction.objectStore('shelf'));
  transaction.oncomplete = () => resolve(request?.result);
  transaction.onabort = () => reject(transaction.error);
}).finally(() => database.close()));
