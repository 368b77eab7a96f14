import { v4 as uuid } from "uuid";
import { blobOf } from "../core/files/content";
import type { FixTools } from "../core/rules/fix";
import { decodePicture } from "./decode-picture";

let lastPause = 0;

export const fixTools: FixTools = {
  newId: () => uuid(),
  decodePicture: (content) => decodePicture(blobOf(content), 768),
  pause: async () => {
    if (performance.now() - lastPause < 25) return;
    await new Promise((resume) => setTimeout(resume));
    lastPause = performance.now();
  },
};
