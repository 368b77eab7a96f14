/** Microsoft's toolkit counts a megabyte as 1,048,576 bytes. */
export const MB = 1024 * 1024;

/** What Copilot Cowork accepts. Text limits are in characters. */
export const limits = {
  shortName: 30,
  fullName: 100,
  shortDescription: 80,
  fullDescription: 4_000,
  publisherName: 32,
  address: 2_048,
  packageBytes: 10 * MB,

  skills: 20,
  skillName: 64,
  skillFolder: 256,
  skillDescription: 1_024,
  skillCharacters: 20_000,
  skillCompatibility: 500,

  companions: 20,
  companionBytes: 5 * MB,
  companionTotalBytes: 10 * MB,

  connectors: 10,
  connectorId: 64,
  connectorName: 128,
  connectorDescription: 4_000,
  referenceId: 128,

  toolFiles: 8,
  toolFileDepth: 4,
  toolSeconds: 30,
} as const;

export const iconSizes = { color: 192, outline: 32 } as const;
/** The store asks for the symbol to stay within the middle of the colour icon. */
export const iconSafeArea = 120;
export type IconKind = keyof typeof iconSizes;
export const iconKinds = ["color", "outline"] as const satisfies IconKind[];

/** What the studio itself is willing to read. Past one of these it refuses rather than judges. */
export const capacity = {
  unpackedBytes: 1024 * MB,
  entries: 50_000,
  parsedFileBytes: 5 * MB,
  nesting: 100,
  yamlAliases: 100,
  frontmatterCharacters: 100_000,
  filesPerDrop: 200,
  toolPages: 500,
  pictureBytes: 50 * MB,
  documentBytes: 50 * MB,
  documentPages: 500,
  picturePixels: 25_000_000,
} as const;

/** JSON Schema measures text in code points, so an emoji counts once in the manifest. */
export function schemaLength(text: string): number {
  return [...text].length;
}
