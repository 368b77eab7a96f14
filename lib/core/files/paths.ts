export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** "" for a file at the root. */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

export function joinPath(...parts: string[]): string {
  return parts.filter(Boolean).join("/");
}

/** A path split before its last extension, which comes without the dot. */
export function splitExtension(path: string): [stem: string, extension: string] {
  const dot = path.lastIndexOf(".");
  return dot > path.lastIndexOf("/") + 1 ? [path.slice(0, dot), path.slice(dot + 1)] : [path, ""];
}

export function extensionOf(path: string): string {
  return splitExtension(path)[1].toLowerCase();
}

/** Resolves `.` and `..`. A path that climbs out of the package keeps its leading `..`. */
export function normalPath(path: string): string {
  const segments: string[] = [];
  for (const segment of path.split("/")) {
    if (segment === "" || segment === ".") continue;
    if (segment === ".." && segments.length > 0 && segments.at(-1) !== "..") segments.pop();
    else segments.push(segment);
  }
  return segments.join("/");
}

export function relativePath(fromFolder: string, to: string): string {
  const start = fromFolder.split("/").filter(Boolean);
  const end = to.split("/");
  let shared = 0;
  while (shared < start.length && start[shared] === end[shared]) shared++;
  return [...start.slice(shared).map(() => ".."), ...end.slice(shared)].join("/");
}

export function isInside(path: string, folder: string): boolean {
  return path.startsWith(folder) && path[folder.length] === "/";
}

/** The path as seen from the folder. One that lies outside it stays as it is. */
export function pathWithin(path: string, folder: string): string {
  return folder && isInside(path, folder) ? path.slice(folder.length + 1) : path;
}

/** Names with the same key are one file on Windows and macOS. */
export function clashKey(path: string): string {
  return path.normalize("NFC").toLowerCase();
}

/** The path itself if it is free, else the first free one of `name-2.ext`, `name-3.ext`… */
export function freePath(path: string, isTaken: (path: string) => boolean): string {
  const [stem, extension] = splitExtension(path);
  let candidate = path;
  for (let number = 2; isTaken(candidate); number++) {
    candidate = `${stem}-${number}${extension && `.${extension}`}`;
  }
  return candidate;
}

const litter =
  /(^|\/)(__MACOSX|__pycache__|\.git|\.DS_Store|\.gitkeep|Thumbs\.db|desktop\.ini|(\._|~\$|\.~lock\.)[^/]*)(\/|$)/i;

/** Files that an operating system or a program leaves behind, and that nobody wrote. */
export function isLitter(path: string): boolean {
  return litter.test(path);
}

export function comparePaths(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
