import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { DroppedFile } from "@/lib/browser/dropped-file";
import { DropZone } from "../ui/drop-zone";
import { Progress } from "../ui/progress";
import { Notice } from "../ui/tone";
import { useJob } from "../ui/use-job";
import { useFailureText } from "./use-failure";

/** The one drop target that takes anything. */
export function OpenZone(): ReactNode {
  const t = useTranslations("home");
  const router = useRouter();
  const failureText = useFailureText();
  const { run, progress, cancel, error } = useJob();
  const open = (files: DroppedFile[]): Promise<void> =>
    run(async (signal, onProgress) =>
      router.push(await (await import("./open-drop")).openDrop(files, signal, onProgress)),
    );
  return (
    <>
      {progress === undefined ? (
        <DropZone multiple folders title={t("open")} help={t("openHelp")} onDrop={open} />
      ) : (
        <Progress label={t("opening")} fraction={progress} onCancel={cancel} />
      )}
      {error !== undefined && <Notice tone="bad" role="alert" title={failureText(error)} />}
    </>
  );
}
