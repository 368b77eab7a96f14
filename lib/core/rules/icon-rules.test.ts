import { testFaults, testSound } from "../../testing/findings";
import { packageWith, png } from "../../testing/packages";
import { iconRules } from "./icon-rules";

const withFiles =
  (files, manifest = {}) =>
  () =>
    packageWith({ files, manifest });
const jpeg = Buffer.from([0xff, 0xd8, 0xff, 0xe0, 0, 16]);
const redraw = { fixes: "redrawOutline? generateIcon?" };

testFaults(iconRules, [
  ["icon-missing", "no file", withFiles({ "color.png": undefined }), { fixes: "generateIcon" }],
  [
    "icon-missing",
    "no name",
    withFiles({ "outline.png": undefined }, { "icons.outline": undefined }),
    { fixes: "generateIcon" },
  ],
  [
    "icon-not-png",
    "a renamed JPEG",
    withFiles({ "color.png": jpeg }),
    { fixes: "convertToPng generateIcon?", canvas: true },
  ],
  [
    "icon-not-png",
    "an SVG",
    withFiles({ "outline.png": undefined, "logo.svg": "<svg ></svg>" }, { "icons.outline": "logo.svg" }),
    { fixes: "convertToPng generateIcon?", canvas: true },
  ],
  ["icon-not-png", "a PNG cut short", withFiles({ "color.png": png(192).subarray(0, 60) }), { fixes: "generateIcon?" }],
  ["icon-size", "one pixel too wide", withFiles({ "color.png": png(193, 192) }), { fixes: "resizeIcon generateIcon?" }],
  ["icon-size", "one pixel too small", withFiles({ "outline.png": png(31) }), { fixes: "resizeIcon generateIcon?" }],
  ["icon-size", "a single pixel", withFiles({ "color.png": png(1) }), { fixes: "generateIcon" }],
  [
    "icon-outline-style",
    "a faint tinted edge",
    withFiles({
      "outline.png": png(32, 32, (x) => (x === 9 ? [250, 250, 255, 20] : [255, 255, 255, x > 9 ? 255 : 0])),
    }),
    redraw,
  ],
  [
    "icon-outline-style",
    "black on white",
    withFiles({
      "outline.png": png(32, 32, (x, y) => (Math.hypot(x - 16, y - 16) < 8 ? [0, 0, 0, 255] : [255, 255, 255, 255])),
    }),
    redraw,
  ],
  [
    "icon-outline-style",
    "blank",
    withFiles({ "outline.png": png(32, 32, () => [0, 0, 0, 0]) }),
    { fixes: "generateIcon?" },
  ],
]);

testSound([
  [
    "icons under other names",
    withFiles({ "color.png": undefined, "art/logo.png": png(192) }, { "icons.color": "art/logo.png" }),
  ],
]);
