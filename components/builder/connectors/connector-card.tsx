import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { removeConnectors, setConnectorAddress } from "@/lib/core/edits/connector-edits";
import { type Connector, connectorPath } from "@/lib/core/plugin/connector";
import { limits } from "@/lib/core/spec/limits";
import { findingsAt } from "@/lib/workspace/located-findings";
import { fieldId } from "@/lib/workspace/places";
import { IconButton } from "../../ui/button";
import { Disclosure, Section } from "../../ui/layout";
import { useAdvice } from "../advice";
import { useBuilder } from "../builder-context";
import { ManifestField } from "../live-field";
import { Problems } from "../problems";
import { ConnectorTools } from "./connector-tools";
import { SignInFields } from "./sign-in-fields";

export function ConnectorCard({ connector }: { connector: Connector }): ReactNode {
  const t = useTranslations("connectors");
  const { plugin, report, change, announce } = useBuilder();
  const { index, title, isRemote } = connector;
  const id = fieldId(connectorPath(index, "entry"));
  const field = (key: "name" | "description" | "address" | "id"): Parameters<typeof ManifestField>[0] => ({
    path: connectorPath(index, key),
    label: t(`${key}.label`),
    help: t(`${key}.help`),
    placeholder: t(`${key}.example`),
  });
  const remove = async (): Promise<void> => {
    if (await change((now) => removeConnectors(now, [index]))) announce(t("deleted", { title }));
    document.querySelector("h1")?.focus();
  };
  return (
    <Section
      id={id}
      title={title}
      actions={<IconButton icon={Trash2} label={t("delete", { title })} onClick={() => void remove()} />}
    >
      <ManifestField {...field("name")} limit={limits.connectorName} />
      {isRemote && (
        <ManifestField
          {...field("address")}
          isAddress
          write={(address) => setConnectorAddress(plugin, connector, address)}
        />
      )}
      <ManifestField {...field("description")} limit={limits.connectorDescription} rows={2} optional />
      {isRemote && <SignInFields connector={connector} />}
      {isRemote && <ConnectorTools connector={connector} />}
      <Problems at={id} findings={[...findingsAt(report, { focus: id }), ...useAdvice({ focus: id })]} />
      <Disclosure summary={t("more")}>
        <ManifestField {...field("id")} limit={limits.connectorId} spellCheck={false} />
      </Disclosure>
    </Section>
  );
}
