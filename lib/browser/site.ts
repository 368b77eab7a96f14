/** The address of one of the site's own files, wherever the site is hosted. */
export function siteFile(path: string): string {
  return `${process.env.STUDIO_BASE_PATH ?? ""}/${path}`;
}
