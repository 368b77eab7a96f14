export function builderAddress(projectId: string): string {
  return `/build/?project=${encodeURIComponent(projectId)}`;
}
