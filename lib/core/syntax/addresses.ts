export function parseWebAddress(text: string): URL | undefined {
  // The URL parser forgives spaces and missing slashes; Microsoft's schema does not.
  return /^https?:\/\/[^\s/]\S*$/i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
}

/** An address as people type it: with spaces around it, or without `https://`. */
export function understoodAddress(typed: string): string {
  const text = typed.trim();
  if (/^[a-z][a-z\d+.-]*:(?!\d)/i.test(text)) return text;
  const completed = `https://${text.replace(/^\/\//, "")}`;
  const url = parseWebAddress(completed);
  const isHost = url && !url.username && /.\..|^localhost$/.test(url.hostname);
  return isHost ? completed : text;
}

/** Nothing travels in the clear: the address is encrypted, or never leaves the computer. */
export function isSecureAddress(url: URL): boolean {
  return url.protocol === "https:" || isLoopback(url);
}

/** A server on this very computer, as a developer runs one. */
export function isLoopback({ hostname }: URL): boolean {
  return hostname === "localhost" || hostname === "127.0.0.1";
}
