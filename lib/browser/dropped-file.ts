export interface DroppedFile {
  /** Its path within what was dropped. */
  readonly source: string;
  readonly size: number;
  readonly file: Blob;
}

/** A File loses the path that the drop zone gave it when it is sent to a worker, so the path goes beside it. */
export function droppedFile(file: File & { readonly relativePath?: string }): DroppedFile {
  const path = file.relativePath || file.webkitRelativePath || file.name;
  return { source: path.replace(/^\.?\//, ""), size: file.size, file };
}

/** The name of the file, or of the folder that the files are in. */
export function dropNameOf([first]: readonly DroppedFile[]): string {
  return first?.source.split("/")[0] ?? "";
}
