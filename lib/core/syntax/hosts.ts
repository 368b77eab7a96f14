// Both patterns start at a rare mark and look around it, which is what keeps a large file quick.
const afterScheme = /:\/\/(?<=\b(?:https?|wss?|s?ftps?|ssh):\/\/)([^\s/?#"'`<>()\\,;|*]{1,300})/gi;

// Without a scheme, only endings that are not also words in code, as `.app` and `.sh` are.
const bareName =
  /\.(?:com|net|org|io|ai|dev|xyz|info|biz|ru|cn)(?![\w(-]|\.\w)(?<=(?:^|[\s"'`@=(<])(?<!\b(?:import|from) )((?:[a-z\d][a-z\d-]{0,62}\.){1,6}[a-z]{2,4}))/g;

/** The host as a browser would read it, so that `https://trusted.com@other.com` and look-alike letters do not mislead. */
function hostOf(authority: string): string | undefined {
  const written = authority.replace(/[.:!\]}]+$/, (end) => (authority.includes("[") && end.startsWith("]") ? "]" : ""));
  if (URL.canParse(`https://${written}`) && !/[{}$%]/.test(written)) return new URL(`https://${written}`).hostname;
  // An address that is put together at run time is worth seeing too.
  return /[{$%]/.test(authority) ? authority.replace(/^.*@/, "").slice(0, 100) : undefined;
}

/** Each host that a text names, with the offset of its first mention. */
export function hostsIn(text: string): Map<string, number> {
  const written = new Map<string, number>();
  for (const pattern of [afterScheme, bareName]) {
    for (const { 1: authority = "", index } of text.matchAll(pattern))
      if (!written.has(authority)) written.set(authority, index);
  }
  const hosts = new Map<string, number>();
  for (const [authority, offset] of written) {
    const host = hostOf(authority);
    if (host && offset < (hosts.get(host) ?? Infinity)) hosts.set(host, offset);
  }
  return hosts;
}
