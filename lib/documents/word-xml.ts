const textRun = (text: string): string => `<w:r><w:t xml:space="preserve">${text}</w:t></w:r>`;

// Private characters carry a step's number through the Word library, which starts every stretch of a list at 1.
const numberMark = /\uE000(\d+)\uE001/g;

/** Puts what the Word library would drop or misread into forms that it knows. */
export function readableWordXml(xml: string): string {
  const counts = new Map<string, number>();
  const withNumber = (properties: string): string => {
    const list =
      /<w:numId w:val="([1-9]\d*)"/.exec(properties)?.[1] ?? /<w:pStyle w:val="(ListNumber)"/.exec(properties)?.[1];
    if (!list || /<w:ilvl w:val="[1-9]/.test(properties)) return properties;
    counts.set(list, (counts.get(list) ?? 0) + 1);
    return properties + textRun(`\uE000${counts.get(list)}\uE001`);
  };
  return (
    xml
      .replace(/<\/?w:(fldSimple|moveTo)(?: [^<>]*)?>/g, "")
      .replace(/<m:oMath[ >].{0,50000}?<\/m:oMath>/gs, (equation) => textRun(linear(equation)))
      .replace(/<\/?m:oMathPara(?: [^<>]*)?>/g, "")
      // Text that the author cannot see on the page must not become an instruction.
      .replace(
        /<w:r(?: [^<>]*)?>\s*<w:rPr>(?:(?!<\/w:rPr>).){0,2000}<w:vanish(?: w:val="(?:1|true|on)")? ?\/>.{0,50000}?<\/w:r>/gs,
        "",
      )
      .replace(/<w:pPr>.{0,4000}?<\/w:pPr>/gs, withNumber)
  );
}

const equationSigns: Record<string, string> = {
  num: "(",
  "/num": ")/",
  den: "(",
  "/den": ")",
  sup: "^(",
  "/sup": ")",
  sub: "_(",
  "/sub": ")",
  rad: "√(",
  "/rad": ")",
  d: "(",
  "/d": ")",
};

/** An equation as one line, such as `(a)/(b)^(2)`. */
function linear(equation: string): string {
  return equation.replace(
    /<m:chr m:val="([^"]*)"\/>|<(\/?)m:(\w+)>|<[^<>]*>/g,
    (_tag, sign?: string, end?: string, name?: string) => sign ?? equationSigns[`${end}${name}`] ?? "",
  );
}

/** For the HTML that the library made from `readableWordXml`. */
export function withListNumbers(html: string): string {
  return html.replace(/<ol><li>\uE000(\d+)\uE001/g, '<ol start="$1"><li>').replace(numberMark, "");
}
