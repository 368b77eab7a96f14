/** The browser's whole database as JSON, with each Blob as `{ base64 }`. */
export const dumpDatabase = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve, reject) =>
        Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
      );
    const plain = async (value) => {
      if (value instanceof Blob)
        return {
          base64: btoa(
            Array.from(new Uint8Array(await value.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""),
          ),
        };
      if (Array.isArray(value)) return Promise.all(value.map(plain));
      return value && typeof value === "object" ? Object.fromEntries(await plain(Object.entries(value))) : value;
    };
    const db = await done(indexedDB.open("cowork-plugin-studio"));
    const store = (name) => db.transaction(name).objectStore(name);
    const [projects, keys, contents] = await Promise.all(
      [store("projects").getAll(), store("contents").getAllKeys(), store("contents").getAll()].map(done),
    );
    db.close();
    return JSON.parse(
      JSON.stringify(await plain({ projects, contents: keys.map((key, index) => [key, contents[index]]) })),
    );
  });

/** Makes the database as the first release did, and fills it. Call it before the studio has run in this browser. */
export async function seedDatabase(page, dump) {
  await page.goto("licences.txt");
  await page.evaluate(async (json) => {
    const { projects, contents } = JSON.parse(json, (_key, value) =>
      value?.base64 === undefined
        ? value
        : new Blob([Uint8Array.from(atob(value.base64), (letter) => letter.charCodeAt(0))]),
    );
    const request = indexedDB.open("cowork-plugin-studio", 1);
    request.onupgradeneeded = () => {
      const [projectStore, contentStore] = [
        request.result.createObjectStore("projects", { keyPath: "id" }),
        request.result.createObjectStore("contents"),
      ];
      for (const project of projects) projectStore.put(project);
      for (const [key, content] of contents) contentStore.put(content, key);
    };
    await new Promise((resolve, reject) => Object.assign(request, { onsuccess: resolve, onerror: reject }));
    request.result.close();
  }, JSON.stringify(dump));
}
