import * as monaco from "monaco-editor/editor";
import "monaco-editor/features/register.all";
import "monaco-editor/languages/definitions/javascript/register";
import "monaco-editor/languages/definitions/markdown/register";
import "monaco-editor/languages/definitions/python/register";
import "monaco-editor/languages/definitions/shell/register";
import "monaco-editor/languages/definitions/yaml/register";
import { jsonDefaults } from "monaco-editor/languages/features/json/register";

// Without this the editor would draw while its workers failed.
self.MonacoEnvironment = {
  getWorker: (_id, label) =>
    label === "json"
      ? new Worker(new URL("./json.worker.ts", import.meta.url), { type: "module" })
      : new Worker(new URL("./editor.worker.ts", import.meta.url), { type: "module" }),
};

// The studio's own rules mark the problems, and a `$schema` address is never fetched.
jsonDefaults.setDiagnosticsOptions({ validate: false, enableSchemaRequest: false });

// Monaco's own colours for these fall short of the contrast that WCAG asks for.
const theme = (
  base: "vs" | "vs-dark",
  ground: string,
  accent: string,
  muted: string,
): monaco.editor.IStandaloneThemeData => ({
  base,
  inherit: true,
  rules: [
    ...["keyword", "keyword.md", "string.key.json", "type"].map((token) => ({ token, foreground: accent })),
    ...["comment", "variable.md", "string.link.md", "number"].map((token) => ({ token, foreground: muted })),
  ],
  colors: { "editor.background": ground, "editorLineNumber.foreground": muted, "editor.placeholder.foreground": muted },
});
monaco.editor.defineTheme("studio-light", theme("vs", "#ffffff", "#4f46e5", "#5a5a6a"));
monaco.editor.defineTheme("studio-dark", theme("vs-dark", "#1c1c23", "#a5a8ff", "#a9a9ba"));

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const followTheme = (): void => monaco.editor.setTheme(prefersDark.matches ? "studio-dark" : "studio-light");
prefersDark.addEventListener("change", followTheme);
followTheme();

export { monaco };
