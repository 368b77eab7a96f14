import "fake-indexeddb/auto";
import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { contentsOf, database } from "../browser/database";
import { projectStorage } from "../browser/project-storage";
import { applyEdits, setManifest, writeText } from "../core/edits/edit";
import { manifestOf, textOf } from "../testing/findings";
import { packageWith } from "../testing/packages";
import { mostVersions, Session } from "./session";

let clock = 0;
const host = { storage: projectStorage, newId: randomUUID, now: () => clock };
const start = (storage = projectStorage) =>
  new Session(randomUUID(), { project: packageWith(), versions: [], revision: 0 }, { ...host, storage });
const rename = (session, name, typingIn) =>
  session.edit([setManifest(["name", "short"], name)], { typingIn, where: { step: "details" } });
const nameIn = (project) => manifestOf(project).name.short;
const stored = async (session) => projectStorage.load(session.state.id);

test("a run of typing is one undo step, and a pause starts another", () => {
  const session = start();
  for (const name of ["A", "Ab"]) rename(session, name, "name");
  clock += 2_000;
  rename(session, "Abc", "name");
  const names = ["past", "past", "future"].map((to) => [session.travel(to).step, nameIn(session.state.project)].join());
  expect(names).toEqual(["details,Ab", "details,Contract helper", "details,Ab"]);
});

test("it says saved only when storage holds what is shown", async () => {
  const session = start();
  await session.flush();
  rename(session, "New");
  expect(session.state.saving).toBe("pending");
  await session.flush();
  expect([session.state.saving, nameIn((await stored(session)).project)]).toEqual(["saved", "New"]);
});

test("a deleted file frees its space, and comes back with undo", async () => {
  const session = start();
  const count = async () => (await session.flush(), (await database()).count("contents", contentsOf(session.state.id)));
  const before = await count();
  session.edit([{ op: "remove", file: "color.png" }]);
  expect(await count()).toBe(before - 1);
  session.travel("past");
  expect(await count()).toBe(before);
  expect((await stored(session)).project.files.get("color.png").picture.width).toBe(192);
});

test("when two tabs save one project, both keep their work", async () => {
  const first = start();
  await first.flush();
  const second = new Session(first.state.id, await stored(first), host);
  rename(first, "First");
  rename(second, "Second");
  await first.flush();
  await second.flush();
  expect(second.state.becameCopy).toBe(true);
  expect([nameIn((await stored(first)).project), nameIn((await stored(second)).project)]).toEqual(["First", "Second"]);
});

test("work goes on while storage refuses it, and is saved once it can be", async () => {
  let isFull = true;
  const session = start({
    save: (...args) => (isFull ? Promise.reject(new Error("Full")) : projectStorage.save(...args)),
  });
  rename(session, "Kept");
  await session.flush();
  expect(session.state.saving).toBe("failed");
  isFull = false;
  await session.flush();
  expect(nameIn((await stored(session)).project)).toBe("Kept");
});

test("a slow change does not undo what was typed meanwhile", async () => {
  const session = start();
  const slow = session.transform(async ({ project }) => applyEdits(project, [writeText("a.md", "slow")]));
  rename(session, "Typed");
  await slow;
  expect([nameIn(session.state.project), textOf(session.state.project, "a.md")]).toEqual(["Typed", "slow"]);
});

test("each download leaves a version, and the oldest go", async () => {
  const session = start();
  for (let number = 1; number <= mostVersions + 2; number++) {
    rename(session, `V${number}`);
    session.keepVersion(session.state.project.files);
    await session.flush();
  }
  const names = (await stored(session)).versions.map(nameIn);
  expect([names.length, names[0], names.at(-1)]).toEqual([mostVersions, `V${mostVersions + 2}`, "V3"]);
});
