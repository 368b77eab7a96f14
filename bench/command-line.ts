import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { publisher } from "../lib/testing/packages";
import { folder, input, marketplaceZip, packageZip, pluginFolder, sizes, wordPath } from "./inputs";
import { measure } from "./results";

const peers = process.env.BENCH_PEERS ?? join(tmpdir(), "cowork-studio-peers");
const toolkit = join(peers, "node_modules/@microsoft/m365agentstoolkit-cli/cli.js");
const addresses = [
  "--privacy-url",
  publisher.privacyUrl,
  "--terms-url",
  publisher.termsOfUseUrl,
  "--default-auth-type",
  "None",
];

// Where Linux allows it, every command runs in a network namespace of its own, and so has no network.
const offline = spawnSync("unshare", ["-rn", "true"]).status === 0 ? ["unshare", "-rn"] : [];
// On Linux the usual measure starts from the parent's memory, so the process's own is read instead.
const probe = `process.on("exit", () => {
  const fs = require("fs");
  const own = process.platform === "linux" && /VmHWM:\\s*(\\d+)/.exec(fs.readFileSync("/proc/self/status", "utf8"))[1];
  fs.writeSync(2, "Peak " + (own || process.resourceUsage().maxRSS));
});`;
const memoryProbe = input("probe.cjs", () => Buffer.from(probe));

function timed(args, { cwd, mayRefuse } = {}) {
  const [program, ...rest] = [...offline, process.execPath, "--require", memoryProbe, ...args];
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(program, rest, {
    cwd,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    env: { ...process.env, TEMPLATE_VERSION: "local" },
  });
  const ms = performance.now() - start;
  if (status !== 0 && !mayRefuse?.test(stdout + stderr))
    throw new Error(`${args.join(" ")}\n${stdout.slice(-2_000)}${stderr}`);
  return { ms, MiB: Number(/Peak (\d+)/.exec(stderr)[1]) / 1024 };
}

function emptied(name) {
  rmSync(join(folder, name), { recursive: true, force: true });
  return join(folder, name);
}

const studio = (...args) => timed([join(process.cwd(), "dist/cowork-studio.js"), ...args]);
const convert = (source) =>
  studio(
    "convert",
    source,
    "--output",
    emptied("out"),
    "--developer-name",
    "Legal team",
    "--website-url",
    publisher.websiteUrl,
    ...addresses,
  );

function convertWithToolkit(source) {
  if (!existsSync(toolkit))
    execFileSync("npm", [
      "install",
      "--prefix",
      peers,
      "--ignore-scripts",
      "--silent",
      "@microsoft/m365agentstoolkit-cli@1.1.17",
    ]);
  const project = emptied("project");
  const quiet = ["--telemetry", "false", "--interactive", "false"];
  const steps = [
    timed([toolkit, "import", "openplugin", "--path", source, "--output", project, ...addresses, ...quiet], {
      cwd: folder,
    }),
    timed([toolkit, "package", "--env", "dev", ...quiet], { cwd: project, mayRefuse: /exceeds|too large/i }),
  ];
  return { ms: steps[0].ms + steps[1].ms, MiB: Math.max(...steps.map(({ MiB }) => MiB)) };
}

export async function benchCommandLine() {
  if (offline.length === 0)
    console.log("The network cannot be switched off here. Disconnect it, or it may slow the toolkit.");
  for (const size of Object.keys(sizes)) {
    await measure(`command convert ${size}`, () => convert(pluginFolder(size)));
    if (size !== "20 MB")
      await measure(`peer atk import and package ${size}`, () => convertWithToolkit(pluginFolder(size)));
    await measure(`command check ${size}`, () => studio("check", packageZip(size)));
  }
  for (const count of [15, 150])
    await measure(`command convert marketplace of ${count}`, () => convert(marketplaceZip(count)));
  for (const pages of [10, 100]) await measure(`command Word import, ${pages} pages`, () => convert(wordPath(pages)));
}
