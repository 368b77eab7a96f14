import { type Edit, setManifest } from "../edits/edit";
import { type Publisher, publisherOf } from "../edits/new-project";
import { idFromName } from "../edits/split-plugin";
import { limits } from "../spec/limits";
import { titleCase } from "../spec/skill-names";
import { parseWebAddress, understoodAddress } from "../syntax/addresses";
import { type Json, textAt } from "../syntax/json";
import { shortened } from "../syntax/shorten";
import type { Answers } from "./answers";
import { exportBlockOf } from "./export-block";
import type { FoundPlugin } from "./found-plugin";

/** The publisher as far as another tool's manifest gives it. */
export function statedPublisher({ listing }: Pick<FoundPlugin, "listing">): Publisher {
  const recorded = publisherOf(exportBlockOf(listing));
  // "Name <email> (url)"
  const line = textAt(listing, ["author"]);
  const name = (line?.replace(/[<(].*/s, "") ?? textAt(listing, ["author", "name"]) ?? "").trim();
  const addresses = [
    textAt(listing, ["homepage"]),
    line ? /\(([^()]*)\)/.exec(line)?.[1] : textAt(listing, ["author", "url"]),
    textAt(listing, ["repository"]),
  ];
  const website = addresses
    .map((address) => understoodAddress(address ?? ""))
    .find((address) => parseWebAddress(address));
  return {
    ...recorded,
    name: recorded.name || shortened(name, limits.publisherName),
    websiteUrl: recorded.websiteUrl || (website ?? ""),
  };
}

/** `stated` holds what the source says, blank where it says nothing usable. */
export function publisherEdits(stated: Publisher, { publisher, fallbackPublisher }: Answers): Edit[] {
  return (Object.keys(stated) as (keyof Publisher)[]).flatMap((key) => {
    const typed = (text = ""): string => (key === "name" ? text.trim() : understoodAddress(text));
    const value = typed(publisher?.[key]) || stated[key] || typed(fallbackPublisher?.[key]);
    return value ? [setManifest(["developer", key], value)] : [];
  });
}

export function displayNameOf({ listing, name, format }: FoundPlugin): string {
  const stated = textAt(exportBlockOf(listing), ["name", "short"]) ?? textAt(listing, ["displayName"]);
  return stated?.trim() || (format === "cowork" ? name : titleCase(name));
}

/** The id, names, descriptions and version, as Microsoft's toolkit derives them. `about` stands in for a missing description. */
export function listingEdits(found: FoundPlugin, answers: Answers, about: string): Edit[] {
  const { listing, name } = found;
  const block = exportBlockOf(listing);
  const recorded = (...path: string[]): string | undefined => textAt(block, path);
  const title = displayNameOf(found);
  const description = textAt(listing, ["description"])?.trim() || about;
  const version = typeof listing.version === "number" ? String(listing.version) : textAt(listing, ["version"]);
  const values: [string[], Json | undefined][] = [
    [["id"], answers.appId ?? recorded("id") ?? idFromName(name)],
    [["version"], version],
    [["name", "short"], recorded("name", "short") ?? shortened(title, limits.shortName)],
    [["name", "full"], recorded("name", "short") ? recorded("name", "full") : shortened(title, limits.fullName)],
    [
      ["description", "short"],
      recorded("description", "short") ?? shortened(description.replace(/\s+/g, " "), limits.shortDescription),
    ],
    [["description", "full"], recorded("description", "full") ?? shortened(description, limits.fullDescription)],
    [["accentColor"], recorded("accentColor")],
  ];
  return [
    ...values.flatMap(([path, value]) => (value ? [setManifest(path, value)] : [])),
    ...publisherEdits(statedPublisher(found), answers),
  ];
}
