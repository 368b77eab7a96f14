import { connectorPath } from "../plugin/connector";
import type { Plugin } from "../plugin/plugin";
import { limits } from "../spec/limits";
import { type Edit, setManifest } from "./edit";

/** Makes a copy a plugin of its own, which can be installed beside the original. */
export function asNewPlugin({ connectors }: Plugin, id: string): Edit[] {
  // Two enabled plugins cannot share a connector id.
  const suffix = `-${id.slice(0, 4)}`;
  return [
    setManifest(["id"], id),
    setManifest(["version"], "1.0.0"),
    ...connectors.flatMap((connector) =>
      connector.id
        ? [
            setManifest(
              connectorPath(connector.index, "id"),
              connector.id.slice(0, limits.connectorId - suffix.length) + suffix,
            ),
          ]
        : [],
    ),
  ];
}
