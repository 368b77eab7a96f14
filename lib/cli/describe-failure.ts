import { Refusal } from "../core/files/refusal";
import { describeRefusal } from "../i18n/describe-refusal";
import { visible } from "../i18n/message-values";
import refusals from "../i18n/messages/en/refusals.json";

export function describeFailure(error: unknown): string {
  if (error instanceof Refusal) return describeRefusal(error, "en", refusals);
  const { code, path = "", port, message } = error as NodeJS.ErrnoException & { port?: number };
  if (code === "ENOENT" || code === "ENOTDIR") return `There is no file or folder at “${visible(path)}”.`;
  if (code === "EADDRINUSE")
    return `Port ${port} is in use. If the studio is not already running there, choose another with --port.`;
  if (code === "EACCES" || code === "EPERM")
    return `Permission was refused for ${port ? `port ${port}` : `“${visible(path)}”`}.`;
  return visible(message);
}
