#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { Command, CommanderError, InvalidArgumentError } from "commander";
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
