#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import type { ConvertOptions } from "./convert-command";
import { version } from "../../package.json";
import { describeFailure } from "./describe-failure";

const defaultPort = 4280;
const cannotJudge = 2;

function parsePort(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError("Give a number from 0 to 65535.");
  return Number(text);
}

// Each command loads its own code, so that none pays for another's start.
const program = new Command("cowork-studio")
  .description(
    "Build, check and package Microsoft Copilot Cowork plugins.\nWith no command, serves the studio on this computer.",
  )
  .version(version)
  .option("--port <number>", "the port on 127.0.0.1; 0 takes any free one", parsePort, defaultPort)
  .enablePositionalOptions()
  .showHelpAfterError("Run cowork-studio --help for usage.")
  .exitOverride()
  .action(async ({ port }: { port: number }) => {
    const { serve } = await import("./serve");
    const address = await serve(fileURLToPath(new URL("../out", import.meta.url)), port);
    console.log(`Cowork Plugin Studio is running at ${address}\nPress Ctrl+C to stop.`);
  });

program
  .command("check")
  .description("say whether a package is ready to upload")
  .argument("<path>", "a zip, or a folder that holds manifest.json")
  .option("--json", "print the result as JSON")
  .addHelpText("after", "\nExit code: 0 ready, 1 errors found, 2 could not be judged.")
  .action(async (path: string, options: { json?: boolean }) => {
    process.exitCode = await (await import("./check-command")).runCheck(path, options);
  });

function parseAppId(text: string): string {
  if (!/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text)) throw new InvalidArgumentError("Give a GUID.");
  return text;
}

const targets = [
  "m365",
  "claude-plugin",
  "cursor-plugin",
  "open-plugin",
  "agent-plugins",
] satisfies ConvertOptions["to"][];
const authTypes = [
  "Auto",
  "None",
  "OAuthPluginVault",
  "ApiKeyPluginVault",
] satisfies ConvertOptions["defaultAuthType"][];

program
  .command("convert")
  .description("make ready packages from other tools' plugins, skills or documents")
  .argument("<path>", "a zip, folder or file")
  .requiredOption("-o, --output <dir>", "the folder for the zips")
  .addOption(new Option("--to <format>", "what to write").choices(targets).default("m365"))
  .option("--developer-name <name>", "the publisher's name")
  .option("--website-url <url>", "the publisher's website")
  .option("--privacy-url <url>", "the publisher's privacy statement")
  .option("--terms-url <url>", "the terms of use")
  .option("--app-id <guid>", "the id, in place of the one derived from the plugin's name", parseAppId)
  .addOption(
    new Option("--default-auth-type <type>", "how users sign in to each server").choices(authTypes).default("Auto"),
  )
  .option("--force", "replace zips that exist")
  .option("--json", "print the result as JSON")
  .addHelpText(
    "after",
    "\nExit code: 0 all written, 1 a package has errors and was not written, 2 nothing could be done.",
  )
  .action(async (path: string, options: ConvertOptions) => {
    process.exitCode = await (await import("./convert-command")).runConvert(path, options);
  });

// A reader such as `head` may leave early; the exit code still stands.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) console.error(`cowork-studio: ${describeFailure(error)}`);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : cannotJudge;
}
