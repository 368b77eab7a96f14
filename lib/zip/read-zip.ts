import {
  BlobReader,
  configure,
  type Entry,
  ERR_INVALID_UNCOMPRESSED_SIZE,
  type FileEntry,
  Uint8ArrayReader,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { isUnsafeName } from "../core/files/archive";
import type { UnreadableCause } from "../core/files/project";
import { Refusal } from "../core/files/refusal";
import type { Source, SourceEntry } from "../core/plugin/open-source";
import { capacity, MB } from "../core/spec/limits";

// JSZip's reader is not used: it merges duplicate entries and tidies unsafe names, hiding the faults.
configure({ useWebWorkers: false });

const [stored, deflated] = [0, 8];

export async function zipSource(zip: Blob): Promise<Source> {
  // Each read of a blob is a round trip, which for many small entries costs more than the unpacking.
  const source =
    zip.size <= 32 * MB ? new Uint8ArrayReader(new Uint8Array(await zip.arrayBuffer())) : new BlobReader(zip);
  const reader = new ZipReader(source, { strictness: "tolerant", checkCrc32: true });
  const entries: SourceEntry[] = [];
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      if (entries.push(sourceEntry(entry)) > capacity.entries) break;
    }
  } catch {
    const startsLikeZip = (await zip.slice(0, 4).text()) === "PK\x03\x04";
    throw new Refusal(startsLikeZip ? "zip-truncated" : "not-a-zip");
  }
  return { entries, zipBytes: zip.size };
}

function sourceEntry(entry: Entry): SourceEntry {
  const name = entry.filename;
  if (entry.symlink) return { name, kind: "link" };
  // Windows PowerShell ends a folder's name with a backslash. An unsafe entry is reported, not read.
  if (entry.directory || name.endsWith("\\") || isUnsafeName(name)) return { name, kind: "folder" };
  return { name, kind: "file", size: entry.uncompressedSize, read: () => unpack(entry) };
}

async function unpack(entry: FileEntry): Promise<Uint8Array<ArrayBuffer> | UnreadableCause> {
  if (entry.encrypted) return "encrypted";
  if (![stored, deflated].includes(entry.compressionMethod)) return "method";
  try {
    return new Uint8Array(await entry.arrayBuffer());
  } catch (error) {
    const message = error instanceof Error ? error.message : "";
    if (message === ERR_INVALID_UNCOMPRESSED_SIZE) throw new Refusal("zip-entry-outgrows", entry.filename);
    return "damaged";
  }
}
