import { type OutputUnit, Validator } from "@cfworker/json-schema";
import v1_27 from "@microsoft/app-manifest/build/json-schemas/teams/v1.27/MicrosoftTeams.schema.json" with { type: "json" };
import v1_28 from "@microsoft/app-manifest/build/json-schemas/teams/v1.28/MicrosoftTeams.schema.json" with { type: "json" };
import v1_29 from "@microsoft/app-manifest/build/json-schemas/teams/v1.29/MicrosoftTeams.schema.json" with { type: "json" };
import v1_30 from "@microsoft/app-manifest/build/json-schemas/teams/v1.30/MicrosoftTeams.schema.json" with { type: "json" };
import devPreview from "@microsoft/app-manifest/build/json-schemas/teams/vDevPreview/MicrosoftTeams.schema.json" with { type: "json" };
import { memoize } from "../files/memoize";
import { type Json, type KeyPath, valueAt } from "../syntax/json";

// 1.27 has connectors but no skills. No earlier version can hold a plugin.
const schemas = new Map<unknown, object>([
  ["1.27", v1_27],
  ["1.28", v1_28],
  ["1.29", v1_29],
  ["1.30", v1_30],
  ["devPreview", devPreview],
]);

export interface SchemaViolation {
  /** The value at fault; for a missing or unknown key, the path of that key. */
  readonly path: KeyPath;
  readonly keyword: string;
  /** What the schema says under that keyword: a length, a type, a list of choices. */
  readonly expected: Json | undefined;
}

// Draft 4 mode would ignore the `const` and `if` that Microsoft's draft 4 schemas use.
const validatorOf = memoize((schema: object) => new Validator(schema, "7", false));

export function schemaViolations(manifest: Json, version: unknown): SchemaViolation[] {
  const schema = schemas.get(version);
  if (!schema) return [];
  return leafErrors(validatorOf(schema).validate(manifest).errors).map((error) => {
    const path = pathIn(manifest, error.instanceLocation);
    const missing = error.keyword === "required" ? /"(.*)"/.exec(error.error)?.[1] : undefined;
    return {
      path: missing === undefined ? path : [...path, missing],
      keyword: error.keyword === "false" ? "additionalProperties" : error.keyword,
      expected: keywordValue(schema as Json, error.keywordLocation),
    };
  });
}

const containers = new Set(["properties", "additionalProperties", "items", "$ref", "allOf", "if"]);

/** One fault is reported by every schema around it, and by each branch of a choice. */
function leafErrors(errors: OutputUnit[]): OutputUnit[] {
  return errors.filter(
    ({ keyword, keywordLocation }) => !containers.has(keyword) && !/\/(anyOf|oneOf)\/\d/.test(keywordLocation),
  );
}

function segmentsOf(pointer: string): string[] {
  return pointer
    .split("/")
    .slice(1)
    .map((segment) => decodeURI(segment).replaceAll("~1", "/").replaceAll("~0", "~"));
}

function pathIn(root: Json, pointer: string): KeyPath {
  const path: (string | number)[] = [];
  for (const segment of segmentsOf(pointer)) {
    path.push(Array.isArray(valueAt(root, path)) ? Number(segment) : segment);
  }
  return path;
}

function keywordValue(schema: Json, pointer: string): Json | undefined {
  let node: Json | undefined = schema;
  for (const segment of segmentsOf(pointer)) {
    node = valueAt(node, [Array.isArray(node) ? Number(segment) : segment]);
    if (segment === "$ref" && typeof node === "string") node = valueAt(schema, segmentsOf(node));
  }
  return node;
}
