import { skillText } from "./packages";

export const claudePlugin = (files = {}, listing = {}) => ({
  ".claude-plugin/plugin.json": JSON.stringify({ name: "my-plugin", description: "Helps with contracts.", ...listing }),
  "skills/review/SKILL.md": skillText(),
  ...files,
});

export const within = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));
