import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { serve } from "../lib/cli/serve";
import { zipOf } from "../lib/testing/raw-zip";
import { coworkPackage, input, marketplaceZip, packageZip, sizes, skillFiles, skillsOf, wordPath } from "./inputs";
import { measure, median } from "./results";
import { inNewBrowser, timeReload, timeUntil } from "./timed-page";

const drop = (page, path) => () => page.locator("input[type=file]").first().setInputFiles(path);
const press = (page, name) => () =>
  page
    .getByRole("button", { name })
    .first()
    .evaluate((control) => control.click());
const opened = { open: ["header", "Download package"] };

async function building(page, size) {
  const open = await timeUntil(page, opened, drop(page, packageZip(size)));
  await page.waitForTimeout(4_000);
  const save = await timeUntil(page, { save: ["header", "Saved"] }, () => page.getByLabel("Plugin name").press("x"));
  const download = await timeUntil(
    page,
    { download: ["[role=status]", "in your downloads"] },
    press(page, "Download package"),
  );
  await page.getByRole("link", { name: "Details" }).click();
  await page.getByText("Saved", { exact: true }).waitFor();
  return { ...open, ...save, ...download, ...(await timeReload(page, { reload: opened.open })) };
}

async function inspecting(page, size) {
  const check = await timeUntil(
    page,
    { overview: ["h2", "How it is listed"], check: ["h2", "Ready to upload"] },
    drop(page, packageZip(size)),
  );
  const safety = await timeUntil(page, { safety: ["h2", "Scripts"] }, () =>
    page.getByRole("tab", { name: "Safety" }).click(),
  );
  await page.getByRole("tab", { name: "Files" }).click();
  await page.locator(".view-line").first().waitFor();
  const search = await timeUntil(page, { search: ["[role=status]", "No matches"] }, () =>
    page.getByRole("searchbox").fill("a phrase that is nowhere"),
  );
  await page.getByRole("tab", { name: "Compare" }).click();
  const earlier = input(`earlier ${size}.zip`, () =>
    zipOf(coworkPackage({ ...skillsOf(size), ...skillFiles({ ...sizes[size], skills: 1, files: 2 }) })),
  );
  return {
    ...check,
    ...safety,
    ...search,
    ...(await timeUntil(page, { compare: ["li", "same plugin"] }, drop(page, earlier))),
  };
}

async function fixing(page, size) {
  await drop(
    page,
    input(`faulty ${size}.zip`, () => zipOf(coworkPackage(skillFiles(sizes[size], true)))),
  )();
  await page.getByRole("button", { name: "Not ready" }).click();
  await page.waitForTimeout(4_000);
  return timeUntil(page, { "": ["h2", "Ready to upload"] }, press(page, "Fix all"));
}

async function converting(page, path) {
  const read = await timeUntil(page, { read: ["h2", "Publisher"] }, drop(page, path));
  for (const label of ["Publisher name", "Website", "Privacy statement", "Terms of use"])
    await page.getByLabel(label).fill("example.com");
  return { ...read, ...(await timeUntil(page, { convert: ["td", "Ready to upload"] }, press(page, /^Convert/))) };
}

/** From the key going down until the page has handled it, findings included, and has been laid out. */
async function typing(page, skills, view) {
  await drop(
    page,
    input(`typing ${skills}.zip`, () =>
      zipOf(coworkPackage(skillFiles({ skills, files: 4, bytes: 2_000, characters: 19_900 }))),
    ),
  )();
  await page.getByRole("link", { name: "Skill 1", exact: true }).click();
  await page.getByRole("tab", { name: view }).click();
  await page.waitForTimeout(3_000);
  await (
    view === "Editor" ? page.locator(".view-line").first() : page.getByLabel("Step 1", { exact: true }).first()
  ).click();
  await page.evaluate(() => {
    const { port1, port2 } = new MessageChannel();
    window.strokes = [];
    port1.onmessage = ({ data }) => window.strokes.push(document.body.offsetHeight && performance.now() - data);
    let down;
    addEventListener("keydown", () => (down = performance.now()), true);
    const handled = () => port2.postMessage(down);
    addEventListener("input", handled, true);
    document.activeElement.editContext?.addEventListener("textupdate", handled);
  });
  await page.evaluate(() => window.stopwatch.arm({ "": ["main", "~"] }));
  await page.keyboard.type(`${"check the totals and ".repeat(3)}~`, { delay: 120 });
  return {
    ...(await page.evaluate(() => window.stopwatch.read()))[""],
    ms: median(await page.evaluate(() => window.strokes)),
  };
}

async function plainJsZip(page) {
  await page.setContent('<input type="file">');
  await page.addScriptTag({ path: "node_modules/jszip/dist/jszip.min.js" });
  await drop(page, packageZip("200 MB"))();
  return page.evaluate(async () => {
    const time = async (work, start = performance.now()) => [await work(), { ms: performance.now() - start }];
    const [loaded, load] = await time(() =>
      window.JSZip.loadAsync(document.querySelector("input").files[0], { checkCRC32: true }),
    );
    const zip = new window.JSZip();
    for (const file of Object.values(loaded.files)) zip.file(file.name, await file.async("uint8array"));
    const [, write] = await time(() =>
      zip.generateAsync({ type: "blob", compression: "DEFLATE", compressionOptions: { level: 6 } }),
    );
    return { "load with CRC checks": load, "write at level 6": write };
  });
}

function homeScripts() {
  const scripts = [...readFileSync("out/index.html", "utf8").matchAll(/<script src="\/([^"]+)"(?![^>]*noModule)/g)];
  return {
    "": {
      "kB gzipped": scripts.reduce((sum, [, path]) => sum + gzipSync(readFileSync(join("out", path))).length, 0) / 1000,
    },
  };
}

export async function benchBrowser() {
  const site = await serve("out", 0);
  const row = (name, address, work) => measure(name, () => inNewBrowser(address, work));
  await measure("browser JavaScript of the home page", homeScripts);
  for (const size of Object.keys(sizes)) {
    await row(`browser builder ${size}`, site, (page) => building(page, size));
    await row(`browser inspector ${size}`, `${site}inspect/`, (page) => inspecting(page, size));
    await row(`browser fix all ${size}`, site, (page) => fixing(page, size));
  }
  await row("peer JSZip 200 MB", `${site}licences.txt`, async (page) => plainJsZip(await page.context().newPage()));
  for (const count of [15, 150])
    await row(`browser marketplace of ${count}`, site, (page) => converting(page, marketplaceZip(count)));
  for (const pages of [10, 100])
    await row(`browser Word import, ${pages} pages`, site, (page) => converting(page, wordPath(pages)));
  for (const view of ["Editor", "Guided"]) {
    for (const skills of [1, 20])
      await row(`browser keystroke in ${view}, ${skills} of 20 skills`, site, (page) => typing(page, skills, view));
  }
}
