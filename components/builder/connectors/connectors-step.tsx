import { zodResolver } from "@hookform/resolvers/zod";
import { Plug, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useForm } from "react-hook-form";
import { useTranslations } from "use-intl";
import { addConnector } from "@/lib/core/edits/connector-edits";
import { connectorPath } from "@/lib/core/plugin/connector";
import { limits } from "@/lib/core/spec/limits";
import { manifestPath } from "@/lib/core/spec/manifest-versions";
import { connectorForm } from "@/lib/workspace/forms";
import { findingsAt } from "@/lib/workspace/located-findings";
import { fieldId } from "@/lib/workspace/places";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { TextField } from "../../ui/field";
import { EmptyState, PageHeading } from "../../ui/layout";
import { LongList } from "../../ui/long-list";
import { useFormProblem } from "../../workspace/use-form-problem";
import { useBuilder } from "../builder-context";
import { Locked, Problems } from "../problems";
import { ConnectorCard } from "./connector-card";
import { AskItButton } from "./it-request";

export function ConnectorsStep(): ReactNode {
  const t = useTranslations("connectors");
  const { plugin, report } = useBuilder();
  const [isAdding, setAdding] = useState(false);
  const { connectors, manifest } = plugin;
  const isFull = connectors.length >= limits.connectors;
  const add = (
    <Button look="primary" icon={Plus} disabled={isFull} onClick={() => setAdding(true)}>
      {t("add")}
    </Button>
  );
  return (
    <>
      <PageHeading title={t("title")} lead={t("lead")} actions={connectors.length > 0 && add} />
      {!manifest && <Locked file={manifestPath} />}
      <Problems findings={findingsAt(report, { focus: fieldId(["agentConnectors"]) })} />
      {manifest && connectors.length === 0 && (
        <EmptyState icon={Plug} title={t("none")} text={t("noneText")}>
          {add}
          <AskItButton />
        </EmptyState>
      )}
      <LongList items={connectors} first={limits.connectors + 2} className="space-y-5">
        {(connector) => (
          <li key={`${connector.index} of ${connectors.length}`}>
            <ConnectorCard connector={connector} />
          </li>
        )}
      </LongList>
      {isFull && <p className="text-sm text-muted">{t("full", { limit: limits.connectors })}</p>}
      {isAdding && <AddConnectorDialog onClose={() => setAdding(false)} />}
    </>
  );
}

function AddConnectorDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("connectors");
  const problem = useFormProblem();
  const { plugin, change, go } = useBuilder();
  const { register, handleSubmit, formState } = useForm({
    resolver: zodResolver(connectorForm),
    defaultValues: { name: "", address: "" },
  });
  const add = async ({ name, address }: { name: string; address: string }): Promise<void> => {
    if (!(await change((now) => addConnector(now, name, address)))) return;
    onClose();
    go({ step: "connectors", focus: fieldId(connectorPath(plugin.connectors.length, "description")) });
  };
  return (
    <Dialog title={t("add")} onClose={onClose} submit={{ label: t("create"), onSubmit: handleSubmit(add) }}>
      {(["name", "address"] as const).map((key) => (
        <TextField
          key={key}
          label={t(`${key}.label`)}
          help={t(`${key}.help`)}
          placeholder={t(`${key}.example`)}
          error={problem(formState.errors[key])}
          {...register(key)}
        />
      ))}
    </Dialog>
  );
}
