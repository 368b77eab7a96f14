import type { Template } from "./template";

export const interviewKit: Template = {
  title: "Interview kit",
  summary: "Turns a job description into a structured interview",
  what: "Turns a job description into a structured interview: the same questions for every candidate, with a scoring guide.",
  phrases: ["prepare interview questions", "make a scorecard for this role", "plan the interview"],
  instructions: `## Steps

1. Read the job description. Ask for the level of the role, the length of the interview and who will be on the panel.
2. Pick four to six abilities that the job needs from the first day, and quote the line of the description behind each.
3. Write one question for each ability that asks about something the candidate has done, and two follow-ups that ask for their own part and the outcome.
4. Describe what an answer scoring 1, 3 and 5 contains for each question, as things that an interviewer can hear. (Uses: \`references/scoring.md\`)
5. Remove any question that touches a subject on the list of what not to ask. (Uses: \`references/scoring.md\`)
6. Share out the time: five minutes to open, about eight for each ability, and ten for the candidate's questions. Drop the least important ability if they do not fit.

## Result

Give the timetable, with who leads each part. Then give this table, ready to print:

| Ability | Question and follow-ups | Scores 1 | Scores 3 | Scores 5 | Notes |
| --- | --- | --- | --- | --- | --- |
| Two or three words | As they are to be read out | What is heard | What is heard | What is heard | Left empty |

## Rules

- Base every question on the job, never on one candidate's background.
- Do not score, rank or reject candidates. The panel does that.
`,
  files: {
    "references/scoring.md": `# Scoring an interview

| Score | The answer |
| --- | --- |
| 1 | Has no real example, or shows the opposite of the ability |
| 2 | Has an example, but the candidate's own part is unclear |
| 3 | Shows the candidate doing it well, at the level of the role |
| 4 | Shows that in a hard situation, with a result that can be checked |
| 5 | Shows that more than once, and what the candidate changed afterwards |

Each interviewer scores alone before the panel talks, and writes down what was said rather than an impression.

## What not to ask

Age, ethnic origin, religion, health or disability, pregnancy or family plans, marital status, sexual orientation, gender identity, political views, union membership and present pay. The law differs between countries, so have HR complete this list.

Ask about the need itself instead, and ask everyone: "The job has two nights of travel a month. Can you do that?"
`,
  },
};

export const dealReview: Template = {
  title: "Deal review",
  summary: "Tests a sales opportunity against the evidence",
  what: "Tests a sales opportunity against what the customer has really said and done, and proposes the next actions.",
  phrases: ["review this deal", "is this opportunity qualified", "will this close this quarter"],
  instructions: `## Steps

1. Ask for the customer, the value and the expected closing date, and for any notes, emails or call transcripts.
2. Find the evidence on each of seven points: the problem, what it costs the customer, who signs, who supports us inside, how they will choose, the steps to a signature, and the competition, doing nothing included.
3. Rate each point "Confirmed" if the customer said or wrote it, "Assumed" if only we did, or "Unknown". Give the source and its date.
4. Count back from the closing date through the remaining steps, such as security review, legal review and purchasing, and say whether the date can hold.
5. Flag these warnings where they apply: a single contact, no reply for 21 days, no agreed next meeting, or a closing date that has moved twice.
6. Choose the three actions that would close the largest gaps. Give each an owner, a date and the question to ask.

## Result

Start with a forecast and its reason: "Commit" when all seven points are confirmed and the date holds, "Possible" when at least the problem and who signs are confirmed, and otherwise "Not qualified". Then give this table:

| Point | Rating | Evidence | Source and date |
| --- | --- | --- | --- |
| One row for each of the seven | Confirmed, Assumed or Unknown | The customer's words | The email, call or note |

End with the warnings and the three actions.

## Rules

- Friendliness is not evidence. Count only what the customer has said, written or done.
- Do not contact the customer or change any record.
`,
};
