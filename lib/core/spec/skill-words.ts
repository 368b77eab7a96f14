/** The words that the guided view writes into a skill. It reads all of them back, whatever the language of the screen. */
export const skillWords = {
  en: { steps: "Steps", result: "Result", uses: "Uses", phrases: ["Use when the user says ", "."], or: "or" },
  es: { steps: "Pasos", result: "Resultado", uses: "Usa", phrases: ["Úsala cuando el usuario diga ", "."], or: "o" },
  da: { steps: "Trin", result: "Resultat", uses: "Bruger", phrases: ["Bruges, når brugeren siger ", "."], or: "eller" },
  ja: { steps: "手順", result: "結果", uses: "使用", phrases: ["ユーザーが", "と言ったときに使います。"], or: "" },
} as const;

export const usesLabels = Object.values(skillWords).map(({ uses }) => uses);

export type Language = keyof typeof skillWords;
export type SkillWords = (typeof skillWords)[Language];

export function isResultHeading(title: string): boolean {
  return /result|output|format|deliverable|template|response|salida|結果|出力|成果物|形式/i.test(title);
}

/** Matches "Step 1" as a heading too, which is how many imported skills number their steps. */
export function isStepsHeading(title: string): boolean {
  return /\b(steps?|workflow|procedure|process|pasos?|procedimiento|trin|fremgangsmåde)\b|手順|ステップ|^\d+[.)]/i.test(
    title,
  );
}
