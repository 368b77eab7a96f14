import { groupBy } from "../files/group-by";
import type { Plugin } from "../plugin/plugin";
import { textAt } from "../syntax/json";

export interface Clash {
  readonly kind: "app" | "name" | "skill" | "connector";
  readonly name: string;
  readonly plugins: readonly Plugin[];
}

/** What two plugins share that would collide once both are installed. */
export function clashesAmong(plugins: readonly Plugin[]): Clash[] {
  const namesOf: Record<Clash["kind"], (plugin: Plugin) => (string | undefined)[]> = {
    app: ({ manifest }) => [textAt(manifest, ["id"])],
    name: ({ name }) => [name],
    skill: ({ skills }) => skills.map(({ name }) => name),
    connector: ({ connectors }) => connectors.map(({ id }) => id),
  };
  return (Object.keys(namesOf) as Clash["kind"][]).flatMap((kind) => {
    const uses = plugins.flatMap((plugin) => [...new Set(namesOf[kind](plugin))].map((name) => ({ name, plugin })));
    return [...groupBy(uses, ({ name }) => name || undefined)].flatMap(([name, all]) =>
      all.length > 1 ? [{ kind, name, plugins: all.map(({ plugin }) => plugin) }] : [],
    );
  });
}
