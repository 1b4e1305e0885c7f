import type { Page } from "@playwright/test";

/** A function inside the page that makes one request to a store in IndexedDB, and resolves to its result. */
export function objectStore(page: Page, database: string, store: string) {
  return page.evaluateHandle(
    ([database, store]) => {
      const result = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
      return async <T>(ask: (items: IDBObjectStore) => IDBRequest<T>) => {
        const opening = indexedDB.open(database);
        opening.onupgradeneeded = () => opening.result.createObjectStore(store);
        const connection = await result(opening);
        const request = ask(connection.transaction(store, "readwrite").objectStore(store));
        connection.close();
        return result(request);
      };
    },
    [database, store],
  );
}

export const userData = (page: Page) => objectStore(page, "dame.data", "items");

export async function databaseKeys(page: Page): Promise<string[]> {
  const data = await userData(page);
  return data.evaluate(async (use) => (await use((items) => items.getAllKeys())).map(String));
}
