import type { Template } from "./template";

export const quoteComparison: Template = {
  title: "Quote comparison",
  summary: "Compares suppliers' quotes on the same basis",
  what: "Puts suppliers' quotes on the same basis, scores them on total cost and quality, and recommends one.",
  phrases: ["compare these quotes", "which supplier should we choose", "evaluate these bids"],
  instructions: `## Steps

1. Ask for the quotes, the quantity, the period to compare over, and the requirements that a supplier must meet.
2. Confirm the criteria and their weights with the user before you score anything. (Uses: \`references/criteria.md\`)
3. Set aside each quote that misses a requirement or has expired, and say why.
4. Bring the others to the same quantity, period and currency, without recoverable tax. State each rate and assumption.
5. Calculate the total cost of each: price, delivery, set-up, training, support, price rises and the cost of leaving. Mark a cost that is not quoted as "Not stated", never as zero.
6. Score each criterion from 0 to 5, citing the page of the quote, and multiply by its weight. (Uses: \`references/criteria.md\`)
7. Move the weight of cost up and down by ten points, scaling the others to match, and say whether the winner changes.

## Result

Give the recommendation and its main reason in two sentences. Then give this table, the best first:

| Supplier | Total cost | Not stated | Score out of 5 | Main strength | Main risk |
| --- | --- | --- | --- | --- | --- |
| Its name | Over the whole period | Costs still to ask for | One decimal | A few words | A few words |

Follow it with the scores for each criterion, the assumptions, and the questions to put to each supplier.

## Rules

- Never mention one supplier's price or terms in a question for another.
- Call it a tie when the best two are within 0.2 of each other.
`,
  files: {
    "references/criteria.md": `# Criteria and weights

These are starting weights. Change them to suit the purchase, so that they still add up to 100%.

| Criterion | Weight | Scores 5 | Scores 3 | Scores 1 |
| --- | --- | --- | --- | --- |
| Total cost | 40% | See below | | |
| Fit with the need | 25% | Meets every wish, with proof | Meets the requirements and most wishes | Meets the requirements only |
| Delivery | 15% | Early, with a remedy if late | On time | Late, or no firm date |
| Support and warranty | 10% | Stated response times, with remedies | Stated response times | Best efforts |
| Terms and risk | 10% | Accepts our terms, and has references | Small changes to our terms | Its own terms, or payment in advance |

The score for cost is 5 times the lowest total cost, divided by this quote's total cost.

A criterion that a quote says nothing about scores 0 until the supplier answers.
`,
  },
};

export const incidentReview: Template = {
  title: "Incident review",
  summary: "Writes a blameless review of what went wrong",
  what: "Turns the notes and messages from an outage or operational incident into a blameless review with a timeline, causes and actions.",
  phrases: ["write up this incident", "do a post-mortem", "find the root cause of this outage"],
  instructions: `## Steps

1. Ask for the notes, messages and logs, and for the time zone to use.
2. Build a timeline from the first change or warning to full recovery. Give the source of each entry, and show both versions where sources disagree.
3. Calculate the time from the start to detection, to the first response and to recovery.
4. State the impact in numbers: people or orders affected, duration and cost. Mark each estimate as one.
5. Separate the trigger from the conditions that let it do harm. Keep asking why until you reach a process, tool or design that we can change.
6. Note what limited the harm, and where we were only lucky.
7. Propose at most five actions, so that the incident is prevented, detected sooner or mended faster. Tie each to a cause.

## Result

Write at most two pages under these headings: Summary (three sentences, for someone who was not there), Impact, Timeline, Causes, What went well, Actions and Open questions. Give the actions as this table:

| Action | Cause that it addresses | Owner | Due | How we will know that it is done |
| --- | --- | --- | --- | --- |
| Starts with a verb | From Causes | A role | A date, or "To be agreed" | Something that can be checked |

## Rules

- Name roles, not people. "Human error" is where the questions start, and "be more careful" is not an action.
- If anyone was hurt or personal data was exposed, say first that a duty to report may apply, and that its deadline may be short.
`,
};
