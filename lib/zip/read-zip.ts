import crc32 from "crc-32";
import { inflateSync } from "fflate";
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
  const whole = zip.size <= 32 * MB ? new Uint8Array(await zip.arrayBuffer()) : undefined;
  const reader = new ZipReader(whole ? new Uint8ArrayReader(whole) : new BlobReader(zip), {
    strictness: "tolerant",
    checkCrc32: true,
    // Or it would search the whole of a truncated zip for its end.
    maxAppendedDataSize: MB,
  });
  const entries: SourceEntry[] = [];
  let listed = 0;
  try {
    for await (const entry of reader.getEntriesGenerator({ onprogress: (_index, total) => void (listed = total) })) {
      if (listed > capacity.entries || entries.push(sourceEntry(entry, whole)) > capacity.entries) break;
    }
  } catch {
    const startsLikeZip = (await zip.slice(0, 4).text()) === "PK\x03\x04";
    throw new Refusal(startsLikeZip ? "zip-truncated" : "not-a-zip");
  }
  if (listed > capacity.entries) throw new Refusal("too-many-entries");
  return { entries, zipBytes: zip.size };
}

function sourceEntry(entry: Entry, whole: Uint8Array<ArrayBuffer> | undefined): SourceEntry {
  const name = entry.filename;
  if (entry.symlink) return { name, kind: "link" };
  // Windows PowerShell ends a folder's name with a backslash. An unsafe entry is reported, not read.
  if (entry.directory || name.endsWith("\\") || isUnsafeName(name)) return { name, kind: "folder" };
  return {
    name,
    kind: "file",
    size: entry.uncompressedSize,
    read: async () => (whole && unpackSmall(entry, whole)) ?? unpack(entry),
  };
}

/**
 * The reader sets up streams for each entry, which for a small one takes thirty times as long as unpacking it.
 * Undefined for an entry that is large or in any way unsound, which the reader then judges.
 */
function unpackSmall(entry: FileEntry, whole: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> | undefined {
  const { offset, compressedSize, uncompressedSize, compressionMethod, encrypted, signature } = entry;
  if (
    encrypted ||
    ![stored, deflated].includes(compressionMethod) ||
    Math.max(compressedSize, uncompressedSize) > 64 * 1024
  )
    return undefined;
  try {
    const header = new DataView(whole.buffer, offset, 30);
    if (header.getUint32(0) !== 0x504b0304) return undefined;
    const start = offset + 30 + header.getUint16(26, true) + header.getUint16(28, true);
    const packed = whole.slice(start, start + compressedSize);
    // One byte more than is declared shows an entry that outgrows its size.
    const bytes =
      compressionMethod === stored ? packed : inflateSync(packed, { out: new Uint8Array(uncompressedSize + 1) });
    return bytes.length === uncompressedSize && crc32.buf(bytes) >>> 0 === signature ? bytes.slice() : undefined;
  } catch {
    return undefined;
  }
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
