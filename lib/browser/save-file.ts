/** Hands a file to the browser's downloads. Its type is never one that the browser would open as a page. */
export function saveFile(content: Blob | string, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    new Blob([content], { type: name.endsWith(".zip") ? "application/zip" : "application/octet-stream" }),
  );
  link.download = name;
  link.click();
  // The browser may ask where to save before it starts reading.
  setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
}
