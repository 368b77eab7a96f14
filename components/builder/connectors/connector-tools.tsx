import { ClipboardPaste, Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import type { DroppedFile } from "@/lib/browser/dropped-file";
import { inWorker } from "@/lib/browser/worker";
import { readToolList, setToolList } from "@/lib/core/edits/tool-edits";
import { readText } from "@/lib/core/files/read-content";
import { Refusal } from "@/lib/core/files/refusal";
import type { Connector } from "@/lib/core/plugin/connector";
import { type Tool, toolsIn, toolsOfConnector } from "@/lib/core/plugin/tools";
import { capacity } from "@/lib/core/spec/limits";
import { quoted } from "@/lib/i18n/wording";
import { ToolList } from "../../preview/tool-list";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { DropZone } from "../../ui/drop-zone";
import { TextField } from "../../ui/field";
import { useJob } from "../../ui/use-job";
import { useFailureText } from "../../workspace/use-failure";
import { useBuilder } from "../builder-context";
import { ConnectionTest } from "./connection-test";
import { AskItButton } from "./it-request";
import { ToolDialog } from "./tool-dialog";

export function ConnectorTools({ connector }: { connector: Connector }): ReactNode {
  const t = useTranslations("tools");
  const { plugin } = useBuilder();
  const [isPasting, setPasting] = useState(false);
  const [editing, setEditing] = useState<Tool>();
  const tools = toolsOfConnector(plugin, connector);
  const file = toolsIn(connector.tools?.value).length > 0 ? connector.tools?.path : undefined;
  const editButton = (tool: Tool): ReactNode => (
    <Button small icon={Pencil} onClick={() => setEditing(tool)}>
      {t("edit")}
    </Button>
  );
  return (
    <div className="space-y-3 border-t pt-4">
      <ConnectionTest connector={connector}>
        <Button icon={ClipboardPaste} onClick={() => setPasting(true)}>
          {t("paste")}
        </Button>
        <AskItButton connector={connector} />
      </ConnectionTest>
      {tools.length > 0 && (
        <>
          <div>
            <h3 className="font-semibold">{t("count", { count: tools.length })}</h3>
            <p className="text-sm text-muted">{file ? t("packaged", { file: quoted(file) }) : t("notPackaged")}</p>
          </div>
          <ToolList tools={tools} actionsFor={file ? editButton : undefined} />
        </>
      )}
      {isPasting && <PasteToolsDialog connector={connector} onClose={() => setPasting(false)} />}
      {editing && file && <ToolDialog file={file} tool={editing} onClose={() => setEditing(undefined)} />}
    </div>
  );
}

function PasteToolsDialog({ connector, onClose }: { connector: Connector; onClose: () => void }): ReactNode {
  const t = useTranslations("tools");
  const failureText = useFailureText();
  const { change } = useBuilder();
  const [text, setText] = useState("");
  const { run, error } = useJob();
  const take = (read: () => Promise<string> | string): Promise<void> =>
    run(async () => {
      const list = readToolList(await read());
      if (await change((now) => setToolList(now, connector, list))) onClose();
    });
  const textOf = async ([dropped]: DroppedFile[]): Promise<string> => {
    if (dropped && dropped.size > capacity.parsedFileBytes) throw new Refusal("file-too-large", dropped.source);
    const content = dropped && (await inWorker("readFile", [dropped]));
    return (content && (await readText(content))) ?? "";
  };
  return (
    <Dialog
      title={t("paste")}
      onClose={onClose}
      submit={{ label: t("use"), disabled: !text.trim(), onSubmit: () => take(() => text) }}
    >
      <TextField
        label={t("list.label")}
        help={t("list.help")}
        rows={6}
        spellCheck={false}
        value={text}
        error={error === undefined ? undefined : failureText(error)}
        onChange={({ target }) => setText(target.value)}
      />
      <DropZone
        title={t("drop")}
        help={t("dropHelp")}
        accept=".json,.txt"
        onDrop={(files) => take(() => textOf(files))}
      />
    </Dialog>
  );
}
