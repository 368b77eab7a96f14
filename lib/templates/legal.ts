import type { Template } from "./template";

export const contractReview: Template = {
  title: "Contract review",
  summary: "Reviews a supplier contract against our playbook",
  what: "Reviews a supplier or service contract clause by clause against our playbook, and proposes wording for each deviation.",
  phrases: ["review this contract", "can we sign this agreement", "check these supplier terms"],
  instructions: `## Steps

1. Ask for the contract if none was given, and ask which party we are if the text does not make that plain.
2. Read the whole contract, schedules included. Note the parties, value, term, governing law and any document that it refers to but does not attach.
3. Find the clause for each topic of the playbook. Record a topic that the contract is silent on as "Missing". (Uses: \`references/playbook.md\`)
4. Rate each clause "Preferred", "Acceptable" or "Escalate" by the playbook, and quote the words that decide the rating.
5. Draft replacement wording for each clause rated "Escalate" or "Missing". Change as few words as possible, and use the contract's own defined terms.
6. List any unusual obligation that the playbook does not cover, such as exclusivity, a minimum spend or a non-compete.
7. Work out the last day for notice before the first renewal, and show the sum.

## Result

Start with one line: "Ready to sign", "Sign after these changes" or "Needs a lawyer". Any "Escalate" means "Needs a lawyer". Then give this table, the gravest first:

| Clause | What it says | Rating | Why it matters | Proposed wording |
| --- | --- | --- | --- | --- |
| Number and topic | A short quotation | Preferred, Acceptable, Escalate or Missing | One sentence | Text to send to the other party |

End with the key dates and the documents that you could not see.

## Rules

- Quote the contract exactly. Never supply a clause number or a term from memory.
- This is a first review for the legal team, not legal advice. Say so in the last line.
`,
  files: {
    "references/playbook.md": `# Contract playbook

These are starting positions for a buyer. Have the legal team replace them with your own.

| Topic | Preferred | Acceptable | Escalate |
| --- | --- | --- | --- |
| Supplier's liability | Capped at 24 months' fees or more | Capped at 12 months' fees | A lower cap, or one that covers data breaches |
| Our liability | Capped at the fees due | The same cap as the supplier's | Unlimited, or higher than the supplier's |
| Indemnity | The supplier covers infringement and data claims | Infringement claims only | None, or only we give one |
| Renewal | Only by agreement | Automatic for up to 12 months, with up to 60 days' notice | A longer renewal or notice period |
| Termination | We may leave on 30 days' notice | For a breach not remedied in 30 days | Only the supplier may terminate |
| Payment | 45 days from the invoice | 30 days | Under 30 days, or over a year in advance |
| Price changes | Fixed for the term | Once a year, capped by an inflation index | At the supplier's discretion |
| Personal data | A processing agreement, with breach notice in 48 hours | Notice without undue delay | No agreement, or our data used for the supplier's own ends |
| Intellectual property | We own our data and the deliverables | A perpetual licence to the deliverables | The supplier takes rights in our data |
| Confidentiality | Mutual, lasting 5 years after the end | Mutual, lasting 2 years | One-sided, or none |
| Governing law | Where we are based | Where the supplier is based, if we trade there | Anywhere else |
`,
  },
};

export const ndaTriage: Template = {
  title: "NDA triage",
  summary: "Sorts incoming NDAs into sign, amend or escalate",
  what: "Screens an incoming non-disclosure agreement (NDA), sorts it into sign, amend or escalate, and drafts the reply.",
  phrases: ["check this NDA", "can I sign this confidentiality agreement", "triage this NDA"],
  instructions: `## Steps

1. Ask what the talks are about and who will disclose information: we, they or both.
2. Check that the parties' legal names are complete, and that the stated purpose covers those talks and no more.
3. Check that the duties are mutual wherever both sides will disclose.
4. Check for the four usual exclusions: information that is public, already known, received from a third party, or developed independently.
5. Check that disclosure is allowed to advisers, to group companies and where the law requires it.
6. Note how long the duties last. Over five years needs amending, except for trade secrets.
7. Search for terms that do not belong in an NDA: a non-compete, a ban on hiring, exclusivity, a transfer of intellectual property, a residual-knowledge clause, an indemnity or a fixed penalty.
8. Choose "Escalate" if step 7 found anything, "Amend" if any other check failed, and otherwise "Sign".

## Result

Give the outcome and its main reason in one line, then this table:

| Check | Passed | Clause | Change to ask for |
| --- | --- | --- | --- |
| One row for each of steps 2 to 7 | Yes or No | Its number, or "Missing" | Exact wording, or a dash |

For "Amend", add a courteous reply to the other party of at most 150 words. For "Escalate", add a three-line note to the legal team instead.

## Rules

- If the document is more than an NDA, stop and say what it is.
- Draft the reply, but never send it. Only someone with signing authority may sign.
`,
};
