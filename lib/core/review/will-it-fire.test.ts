import { expect, test } from "vitest";
import { requestMatcher } from "./will-it-fire";

const estimate = requestMatcher([
  {
    index: 0,
    title: "Contract review",
    description: 'Reviews contracts. Use when the user says "check this agreement".',
  },
  { index: 1, title: "経費精算", description: "出張の経費と領収書を確認します。" },
  { index: 2, title: "Lease review", description: "Reviews leases." },
  { index: 3, title: "Chaser", description: "Sends an email about late invoices." },
  { title: "Email", description: "Write or send an email." },
]);

test("the best match comes first, with the request's own words", () => {
  expect(estimate("Could you be Checking my contract?")).toMatchObject({
    matches: [{ index: 0, words: ["Checking", "contract"] }],
    rivals: undefined,
  });
});

test("Japanese is split into words", () => {
  expect(estimate("この経費を見てください").matches).toMatchObject([{ index: 1, words: ["経費"] }]);
});

test("common words match nothing", () => expect(estimate("can you use this for the user").matches).toEqual([]));

test.each([
  ["review", ["Contract review", "Lease review"]],
  ["send an email", ["Chaser", "Email"]],
])("two skills compete for %j", (request, titles) => {
  expect(
    estimate(request)
      .rivals.map(({ title }) => title)
      .sort(),
  ).toEqual(titles);
});
