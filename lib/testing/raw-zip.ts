import { crc32, deflateRawSync } from "node:zlib";
import { openSource } from "../core/plugin/open-source";
import { zipSource } from "../zip/read-zip";

export const openZip = async (zip, watcher) => openSource(await zipSource(new Blob([zip])), watcher);

export const readZip = async (zip, watcher) => (await openZip(zip, watcher)).project;

/** A zip written by hand, so that it can have every fault that a library would refuse to write. */
export function rawZip(entries) {
  const [locals, directory] = [[], []];
  let offset = 0;
  for (const { name, content = "", method = 8, flags = 0x800, crc, size, mode = 0o100644 } of entries) {
    const [nameBytes, bytes] = [Buffer.from(name), Buffer.from(content)];
    const packed = method === 8 ? deflateRawSync(bytes) : bytes;
    const shared = Buffer.alloc(26);
    shared.writeUInt16LE(20, 0);
    shared.writeUInt16LE(flags, 2);
    shared.writeUInt16LE(method, 4);
    shared.writeUInt16LE(0x21, 8);
    shared.writeUInt32LE(crc ?? crc32(bytes), 10);
    shared.writeUInt32LE(packed.length, 14);
    shared.writeUInt32LE(size ?? bytes.length, 18);
    shared.writeUInt16LE(nameBytes.length, 22);
    const tail = Buffer.alloc(14);
    tail.writeUInt32LE(mode * 0x10000, 6);
    tail.writeUInt32LE(offset, 10);
    locals.push(Buffer.from("PK\x03\x04"), shared, nameBytes, packed);
    directory.push(Buffer.from("PK\x01\x02\x14\x03"), shared, tail, nameBytes);
    offset += 30 + nameBytes.length + packed.length;
  }
  const listing = Buffer.concat(directory);
  const end = Buffer.alloc(22);
  end.write("PK\x05\x06");
  end.writeUInt16LE(entries.length, 8);
  end.writeUInt16LE(entries.length, 10);
  end.writeUInt32LE(listing.length, 12);
  end.writeUInt32LE(offset, 16);
  return Buffer.concat([...locals, listing, end]);
}

export const entriesOf = (files) => Object.entries(files).map(([name, content]) => ({ name, content }));

export const zipOf = (files) => rawZip(entriesOf(files));
