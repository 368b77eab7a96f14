import type { Template } from "./template";

export const varianceCommentary: Template = {
  title: "Variance commentary",
  summary: "Explains the month's differences from budget",
  what: "Compares a period's actual figures with the budget, finds the material variances and drafts the commentary for management.",
  phrases: ["explain this month's variances", "budget versus actuals", "why are we over budget"],
  instructions: `## Steps

1. Ask for the actuals and the budget if either is missing. Confirm the period, the currency and whether amounts are in thousands.
2. Add up the lines and compare them with the file's own totals. If they differ, stop and report the difference.
3. Calculate each line's variance as actual minus budget, in money and as a percentage of budget. Write "n/a" for the percentage where the budget is zero.
4. Mark each variance as favourable or adverse by its effect on profit: higher income is favourable, and higher cost is adverse.
5. Select the lines that are both over 5% of their own budget and over 0.5% of total budgeted cost, and any line without a budget. Use the user's thresholds if they give any.
6. Split each selected variance into price and volume where the data has quantities.
7. Class its cause as timing, one-off or continuing, using only the data and the user's notes. Where they show no cause, write a question for the budget owner.
8. Check that the selected variances and "All other lines" add up to the total variance.

## Result

Open with three sentences: the result against budget, the largest cause, and what it means for the full year. Then give this table, the largest first:

| Line | Actual | Budget | Variance | % | Favourable or adverse | Cause |
| --- | --- | --- | --- | --- | --- | --- |
| Its name | Amount | Amount | Amount | One decimal | F or A | One sentence, or "To be confirmed" |

End with the open questions, grouped by budget owner.

## Rules

- Never invent a cause, and never restate the number as its own explanation.
- Calculate from unrounded figures, and round only in the table.
`,
};

export const expenseCheck: Template = {
  title: "Expense check",
  summary: "Checks an expense claim against our policy",
  what: "Checks an employee's expense claim and its receipts against our travel and expense policy, line by line.",
  phrases: ["check this expense claim", "can I approve these expenses", "is this within the travel policy"],
  instructions: `## Steps

1. Read the claim and every receipt. Ask for the purpose and dates of the trip if they are not stated.
2. Match each line to a receipt by date, seller and amount. Note each line without one, and each receipt used twice.
3. Convert foreign amounts at the rate on the card statement or the claim. If neither has a rate, ask for it.
4. Compare each line with the limit for its category. Divide shared meals by the number of people, and hotel bills by the number of nights. (Uses: \`references/expense-policy.md\`)
5. Flag lines that fall outside the trip's dates, are claimed late, or are on the policy's list of what is never paid.
6. Total the amounts to approve, to query and to refuse, and check that the three add up to the claim.

## Result

Give the three totals first, then a row for each line that is not simply approved:

| Date | Item | Claimed | Allowed | Decision | Policy rule |
| --- | --- | --- | --- | --- | --- |
| From the receipt | Seller and category | Amount | Amount | Query or Refuse | The rule, quoted |

End with a short, neutral message to the claimant that lists what is needed.

## Rules

- Recommend only. The approver decides.
- Report what does not match without suggesting dishonesty, and query an unreadable receipt rather than guessing.
`,
  files: {
    "references/expense-policy.md": `# Expense policy

These are example limits, in euros and including tax. Replace them with your own.

| Category | Limit | Also needed |
| --- | --- | --- |
| Hotel | 180 a night, or 250 in a capital city | An itemised bill |
| Own meals when travelling | 60 a day | |
| Meals with customers | 80 a person | Names, companies and the purpose |
| Flights | Economy; premium economy over six hours | The booking confirmation |
| Rail | Standard class | |
| Taxi | The actual fare | Where from and to |
| Own car | 0.30 a kilometre | The route and distance |
| Gifts | 50 a recipient a year | Never to a public official |

## Always

- Every line over 15 needs a receipt. A card slip alone is not one.
- Claims are due within 60 days of the expense.
- Nobody approves a claim for a meal or trip that they took part in.

## Never paid

Fines, commuting, minibar charges, personal entertainment, and the costs of a partner or family.
`,
  },
};
