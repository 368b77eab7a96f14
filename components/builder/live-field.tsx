import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { type Edit, setManifest } from "@/lib/core/edits/edit";
import type { RuleFinding } from "@/lib/core/rules/catalogue";
import { schemaLength } from "@/lib/core/spec/limits";
import { understoodAddress } from "@/lib/core/syntax/addresses";
import { type KeyPath, valueAt } from "@/lib/core/syntax/json";
import { holdsSecret } from "@/lib/core/syntax/secrets";
import { findingsAt } from "@/lib/workspace/located-findings";
import { fieldId } from "@/lib/workspace/places";
import { severityTones } from "../findings/finding-list";
import { TextField, type TextFieldProps } from "../ui/field";
import { ToneIcon } from "../ui/tone";
import { useWording } from "../workspace/use-wording";
import { useBuilder } from "./builder-context";
import { FixButtons } from "./problems";

interface LiveFieldProps extends Omit<TextFieldProps, "value" | "counter"> {
  readonly id: string;
  readonly value: string;
  readonly limit?: number;
  readonly lengthOf?: (text: string) => number;
  readonly finding?: RuleFinding;
  /** What is stored for what was typed. The field shows it only once the user has left. */
  readonly understood?: (typed: string) => string;
  /** Text that it holds for is never stored. */
  readonly isSecret?: (typed: string) => boolean;
  readonly write: (text: string) => readonly Edit[];
}

/** A field that writes to the project on every keystroke. */
export function LiveField({
  value,
  limit,
  lengthOf,
  finding,
  understood,
  isSecret,
  write,
  ...field
}: LiveFieldProps): ReactNode {
  const t = useTranslations("forms");
  const { change, showsBlanks } = useBuilder();
  const [draft, setDraft] = useState<{ typed: string; stored: string; original: string }>();
  const [wasLeft, setLeft] = useState(false);
  const [hasRefused, setRefused] = useState(false);

  const store = (typed: string, text: string): void => {
    setDraft({ typed, stored: text, original: draft?.original ?? value });
    void change(() => write(text), field.id);
  };
  // An undo or a fix changes the value under the draft, which then no longer counts.
  const isTyping = draft?.stored === value;
  const isShown = finding && (finding.blank ? (wasLeft || showsBlanks) && !isTyping : wasLeft || !isTyping);
  const message = isShown && <FieldFinding finding={finding} />;
  return (
    <TextField
      {...field}
      value={isTyping ? draft.typed : value}
      counter={limit ? { count: lengthOf?.(value) ?? value.length, limit } : undefined}
      error={hasRefused ? t("secret") : (finding?.severity === "error" && message) || undefined}
      note={message || field.note}
      onChange={({ target: { value: typed } }) => {
        const refuses = (isSecret?.(typed) && !isSecret(value)) ?? false;
        setRefused(refuses);
        if (!refuses) store(typed, understood?.(typed) ?? typed);
        // A key that is typed out is known for one only near its end, by when its start has been stored.
        else if (draft && Math.abs(typed.length - draft.typed.length) === 1) store(typed, draft.original);
      }}
      onBlur={() => {
        setDraft(undefined);
        // Passing through a blank field is not yet a mistake, and a message would move what the user is about to click.
        if (draft) setLeft(true);
      }}
    />
  );
}

function FieldFinding({ finding }: { finding: RuleFinding }): ReactNode {
  const { title, detail } = useWording().finding(finding, useBuilder().plugin);
  // The field itself is the place to type.
  const fixes = finding.fixes.filter(({ label }) => label !== "fillIn");
  return (
    <div className="flex gap-1.5">
      <ToneIcon tone={severityTones[finding.severity]} className="mt-0.5 size-4" />
      <div className="space-y-1.5">
        <p>
          <span className={finding.severity === "error" ? "font-medium text-bad" : "font-medium"}>{title}</span>{" "}
          {!finding.blank && <span className="text-muted">{detail}</span>}
        </p>
        <div className="flex flex-wrap gap-2 empty:hidden">
          <FixButtons finding={{ ...finding, fixes }} />
        </div>
      </div>
    </div>
  );
}

interface ManifestFieldProps extends Omit<LiveFieldProps, "id" | "value" | "write"> {
  readonly path: KeyPath;
  readonly isAddress?: boolean;
  readonly write?: LiveFieldProps["write"];
}

export function ManifestField({ path, isAddress, ...field }: ManifestFieldProps): ReactNode {
  const { plugin, report } = useBuilder();
  const id = fieldId(path);
  const value = valueAt(plugin.manifest, path);
  return (
    <LiveField
      id={id}
      value={typeof value === "string" || typeof value === "number" ? String(value) : ""}
      finding={findingsAt(report, { focus: id })[0]}
      lengthOf={schemaLength}
      understood={isAddress ? understoodAddress : (typed) => typed.trim()}
      isSecret={path[0] === "agentConnectors" ? holdsSecret : undefined}
      write={(text) => [setManifest(path, field.optional && !text ? undefined : text)]}
      {...(isAddress && { inputMode: "url", spellCheck: false, autoCapitalize: "none" })}
      {...field}
    />
  );
}
