import { useTranslations } from "use-intl";
import { baseName } from "@/lib/core/files/paths";
import type { Plugin } from "@/lib/core/plugin/plugin";
import { safetyOf } from "@/lib/core/review/safety";
import type { Place } from "@/lib/core/rules/finding";
import { inManifest } from "@/lib/core/rules/rule";
import { withoutSecrets } from "@/lib/core/syntax/secrets";
import { visible } from "@/lib/i18n/message-values";
import { quoted } from "@/lib/i18n/wording";
import { useFileSize } from "../workspace/use-file-size";

export interface SafetyFact {
  /** From the package. */
  readonly subject: string;
  readonly remark?: string;
  readonly places: readonly Place[];
}

export interface SafetyTopic {
  readonly key: string;
  readonly title: string;
  readonly lead: string;
  readonly facts: readonly SafetyFact[];
}

/** The safety facts in words, for the screen and the report alike. */
export function useSafetyTopics(plugin: Plugin): SafetyTopic[] {
  const t = useTranslations("safety");
  const size = useFileSize();
  const safety = safetyOf(plugin);
  const facts = {
    hosts: safety.hosts.map(({ host, use, places }) => ({ subject: quoted(host), remark: t(`uses.${use}`), places })),
    scripts: safety.scripts.map(({ file, size: bytes }) => ({
      subject: quoted(baseName(file)),
      remark: size(bytes),
      places: [{ file }],
    })),
    secrets: safety.secrets.map(({ at, hint = "…", certain }) => ({
      subject: visible(hint),
      remark: t(certain ? "secret" : "suspected"),
      places: [at],
    })),
    unseen: [
      ...safety.unseen.map(({ kind, text, at }) => ({
        subject: visible(withoutSecrets(text).replace(/\s+/g, " ")),
        remark: t(kind),
        places: [at],
      })),
      ...(safety.moreUnseen > 0
        ? [{ subject: "…", remark: t("moreUnseen", { count: safety.moreUnseen }), places: [] }]
        : []),
    ],
    tools: [
      ...safety.unaskedTools.map(({ connector, tool }) => ({
        subject: quoted(tool.name),
        remark: t("unasked", { name: quoted(connector.title) }),
        places: [{ file: connector.tools?.path, path: ["tools", tool.index] }],
      })),
      ...safety.unknownTools.map(({ title, index }) => ({
        subject: quoted(title),
        remark: t("unknownTools"),
        places: [inManifest("agentConnectors", index)],
      })),
    ],
    capabilities: safety.capabilities.map(({ key, value }) => ({
      subject: quoted(key),
      remark: quoted(JSON.stringify(value)),
      places: [inManifest(key)],
    })),
    unreferenced: safety.unreferenced.map((file) => ({ subject: quoted(baseName(file)), places: [{ file }] })),
  };
  return (Object.keys(facts) as (keyof typeof facts)[]).map((key) => ({
    key,
    title: t(`topics.${key}.label`),
    lead: t(facts[key].length > 0 ? `topics.${key}.help` : `topics.${key}.none`),
    facts: facts[key],
  }));
}
