import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { ServerAnswer } from "@/lib/core/convert/answers";
import { recordedServer } from "@/lib/core/convert/convert-servers";
import type { FoundPlugin, FoundServer } from "@/lib/core/convert/found-plugin";
import { baseName, folderOf, splitExtension } from "@/lib/core/files/paths";
import { limits } from "@/lib/core/spec/limits";
import { holdsSecret } from "@/lib/core/syntax/secrets";
import { quoted } from "@/lib/i18n/wording";
import type { PluginChoices } from "@/lib/workspace/import-choices";
import { Checkbox, TextField, type TextFieldProps } from "../ui/field";
import { Section } from "../ui/layout";
import { LongList } from "../ui/long-list";
import { useWording } from "../workspace/use-wording";

interface QuestionsProps {
  readonly found: FoundPlugin;
  readonly choices: PluginChoices;
  readonly onChange: (choices: PluginChoices) => void;
}

const serversToAskAbout = (found: FoundPlugin): FoundServer[] =>
  found.servers.filter(({ name, address }) => !address || !recordedServer(found, name));

export const hasQuestions = (found: FoundPlugin): boolean =>
  serversToAskAbout(found).length > 0 || found.skills.length > limits.skills;

/** Only what the source cannot tell. */
export function PluginQuestions({ found, choices, onChange }: QuestionsProps): ReactNode {
  const t = useTranslations("import");
  const servers = serversToAskAbout(found);
  const { leftOut } = choices;
  const tick = (file: string, isKept: boolean): void =>
    onChange({
      ...choices,
      leftOut: new Set(isKept ? [...leftOut].filter((other) => other !== file) : [...leftOut, file]),
    });
  return (
    <>
      {servers.length > 0 && (
        <Section
          title={t("servers")}
          lead={
            t("serversLead") +
            (found.servers.length > limits.connectors ? ` ${t("manyServers", { limit: limits.connectors })}` : "")
          }
        >
          <LongList items={servers} className="divide-y">
            {(server) => (
              <ServerQuestion
                key={server.name}
                server={server}
                answer={choices.servers.get(server.name) ?? {}}
                onChange={(answer) =>
                  onChange({ ...choices, servers: new Map(choices.servers).set(server.name, answer) })
                }
              />
            )}
          </LongList>
        </Section>
      )}
      {found.skills.length > limits.skills && (
        <Section
          title={t("skills")}
          lead={t("manySkills", { count: found.skills.length - leftOut.size, limit: limits.skills })}
        >
          <LongList items={found.skills} className="sm:columns-2">
            {({ file, kind }) => (
              <li key={file}>
                <Checkbox checked={!leftOut.has(file)} onChange={({ target }) => tick(file, target.checked)}>
                  {quoted(baseName(kind === "folder" ? folderOf(file) : splitExtension(file)[0]))}
                </Checkbox>
              </li>
            )}
          </LongList>
        </Section>
      )}
    </>
  );
}

function ServerQuestion({
  server,
  answer,
  onChange,
}: {
  server: FoundServer;
  answer: ServerAnswer;
  onChange: (answer: ServerAnswer) => void;
}): ReactNode {
  const t = useTranslations();
  const wording = useWording();
  const name = quoted(server.name);
  const signIn = answer.signIn ?? (server.address && !server.hasOwnSignIn ? "automatic" : "leaveOut");
  const field = (
    key: "address" | "referenceId",
  ): Pick<TextFieldProps, "value" | "error" | "onChange" | "spellCheck"> => ({
    value: answer[key] ?? "",
    spellCheck: false,
    error: holdsSecret(answer[key] ?? "") ? t("forms.secret") : undefined,
    onChange: ({ target }: { target: { value: string } }) => onChange({ ...answer, [key]: target.value }),
  });
  return (
    <li className="space-y-3 py-2.5 first:pt-0 last:pb-0">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
        <div className="min-w-0 grow basis-56">
          <p className="font-semibold">{name}</p>
          <p className="text-sm text-muted">
            {server.address ? quoted(server.address) : wording.reasons([{ why: `server.${server.problem}` }])}
            {server.hasOwnSignIn && <span className="block">{t("import.ownSignIn")}</span>}
          </p>
        </div>
        <select
          aria-label={t("import.signInFor", { name })}
          className="control sm:w-64"
          value={signIn}
          onChange={({ target }) => onChange({ ...answer, signIn: target.value as ServerAnswer["signIn"] })}
        >
          {(["automatic", "oauth", "none"] as const).map((value) => (
            <option key={value} value={value}>
              {t(`signIn.${value}.name`)}
            </option>
          ))}
          <option value="leaveOut">{t("import.leaveOut")}</option>
        </select>
      </div>
      {signIn !== "leaveOut" && !server.address && (
        <TextField label={t("connectors.address.label")} help={t("connectors.address.help")} {...field("address")} />
      )}
      {signIn === "oauth" && (
        <TextField label={t("signIn.reference.label")} help={t("signIn.reference.help")} {...field("referenceId")} />
      )}
    </li>
  );
}
