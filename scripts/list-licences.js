import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** The packages that the shipped source imports. @returns {string[]} */
function importedPackages() {
  const sources = ["app", "components", "lib"].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => /\.(tsx?|css)$/.test(name) && !/\.test\.ts$|^testing/.test(name))
      .map((name) => readFileSync(join(folder, name), "utf8")),
  );
  const specifier = /(?:from |import |import\(|@plugin )"((?:@\w[\w.-]*\/)?\w[\w.-]*)["/]/g;
  return ["react-dom", ...sources.flatMap((text) => Array.from(text.matchAll(specifier), ([, name = ""]) => name))];
}

/** @param {string} name @param {string} from @returns {string | undefined} */
function folderOfPackage(name, from) {
  const folder = join(from, "node_modules", name);
  return existsSync(folder) ? folder : from === "." ? undefined : folderOfPackage(name, dirname(from));
}

/** Writes the licence of each package that can end up in the site or the command. @param {string} site @returns {void} */
export function listLicences(site) {
  const folders = new Set(importedPackages().flatMap((name) => folderOfPackage(name, ".") ?? []));
  const notices = [];
  for (const folder of folders) {
    const {
      name,
      version,
      license,
      dependencies = {},
    } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    for (const needed of Object.keys(dependencies)) folders.add(folderOfPackage(needed, folder) ?? folder);
    const texts = readdirSync(folder, { withFileTypes: true })
      .filter((file) => file.isFile() && /^(licen[cs]e|notice|thirdpartynotices)/i.test(file.name))
      .map((file) => readFileSync(join(folder, file.name), "utf8").trim());
    notices.push([`${name} ${version} (${license ?? "see below"})`, ...texts].join("\n\n"));
  }
  const own = readFileSync("LICENSE", "utf8").trim();
  const opening = `Cowork Plugin Studio\n\n${own}\n\nIt is built with the packages below. unpdf contains PDF.js, copyright Mozilla Foundation, under the Apache License 2.0.`;
  writeFileSync(join(site, "licences.txt"), `${[opening, ...notices.sort()].join(`\n\n${"=".repeat(78)}\n\n`)}\n`);
}
