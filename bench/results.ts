const [, , ...filters] = process.argv;
const runs = Number(process.env.BENCH_RUNS ?? 3);

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** `npm run bench -- check 200` runs only the rows whose names hold every word. */
export const isWanted = (name) => filters.every((word) => name.toLowerCase().includes(word.toLowerCase()));

/** `once` gives numbers, or a list of them by name. The medians are printed, and of a freeze the worst. */
export async function measure(name, once) {
  if (!isWanted(name)) return;
  const results = [];
  for (let run = 0; run < runs; run++) results.push(await once());
  const rows = results.map((result) => ("ms" in result ? { "": result } : result));
  for (const part of Object.keys(rows[0])) {
    const figures = Object.keys(rows[0][part]).map((unit) => {
      const values = rows.map((row) => row[part][unit]);
      const value = unit === "ms frozen" ? Math.max(...values) : median(values);
      return `${value.toFixed(value < 50 && value % 1 ? 1 : 0).padStart(8)} ${unit}`;
    });
    console.log(`${`${name}${part && `: ${part}`}`.padEnd(58)}${figures.join("")}`);
  }
}
