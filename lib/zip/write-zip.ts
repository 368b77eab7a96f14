import JSZip from "jszip";
import { bytesOf, type Content, type FileTree, isText, totalSize } from "../core/files/content";
import { comparePaths, extensionOf } from "../core/files/paths";
import { limits, MB } from "../core/spec/limits";

// A fixed date and order give the same bytes for the same project.
const date = new Date(Date.UTC(2000, 0, 1));

const alreadyCompressed = new Set("pdf png jpg jpeg gif webp zip docx docm pptx ppsm xlsx xlsm".split(" "));

type Compression = Pick<JSZip.JSZipFileOptions, "compression" | "compressionOptions">;

/** Up to 10 MB everything is deflated, as Microsoft's toolkit does. The slow level is for where it may get a package under that. */
function compressionFor(path: string, content: Content, packageBytes: number): Compression {
  if (packageBytes <= limits.packageBytes) return { compression: "DEFLATE", compressionOptions: { level: 1 } };
  if (!isText(content) && alreadyCompressed.has(extensionOf(path))) return { compression: "STORE" };
  return { compression: "DEFLATE", compressionOptions: { level: packageBytes > 30 * MB ? 1 : 6 } };
}

/** Hands over the zip in parts, for as long as `take` returns true. */
export function streamZip(
  files: FileTree,
  take: (part: Uint8Array<ArrayBuffer>, fraction: number) => boolean,
): Promise<void> {
  const zip = new JSZip();
  const packageBytes = totalSize(files.values());
  for (const [path, content] of [...files].sort(([a], [b]) => comparePaths(a, b))) {
    zip.file(path, bytesOf(content), { date, createFolders: false, ...compressionFor(path, content, packageBytes) });
  }
  return new Promise((resolve, reject) => {
    const stream = zip.generateInternalStream({ type: "uint8array" });
    stream
      .on("data", (part, { percent }) => {
        try {
          if (take(part as Uint8Array<ArrayBuffer>, percent / 100)) return;
          resolve();
        } catch (error) {
          reject(error instanceof Error ? error : new Error(String(error)));
        }
        stream.pause();
      })
      .on("error", reject)
      .on("end", resolve)
      .resume();
  });
}

export async function writeZip(files: FileTree, onProgress?: (fraction: number) => void): Promise<Blob> {
  const parts: Uint8Array<ArrayBuffer>[] = [];
  await streamZip(files, (part, fraction) => {
    onProgress?.(fraction);
    return parts.push(part) > 0;
  });
  return new Blob(parts, { type: "application/zip" });
}

/** The size of the zip, counted only until it is over the limit. Undefined when the files alone are under it. */
export async function measureZip(files: FileTree): Promise<number | undefined> {
  if (totalSize(files.values()) <= limits.packageBytes) return undefined;
  let bytes = 0;
  await streamZip(files, (part) => (bytes += part.length) <= limits.packageBytes);
  return bytes;
}
