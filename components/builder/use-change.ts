import { useTranslations } from "use-intl";
import { applyEdits } from "@/lib/core/edits/edit";
import { pluginOf } from "@/lib/core/plugin/plugin";
import type { BuilderPlace } from "@/lib/workspace/places";
import type { Session } from "@/lib/workspace/session";
import { notify, withdraw } from "../ui/toasts";
import { useAttempt } from "../workspace/use-failure";
import type { Builder } from "./builder-context";

export function useChange(
  session: Session,
  { step, skill, tab }: BuilderPlace,
  undo: () => void,
): Pick<Builder, "change" | "announce"> {
  const t = useTranslations("builder");
  const attempt = useAttempt();
  return {
    change: (plan, typingIn) =>
      attempt(() => {
        const mark = { typingIn, where: { step, skill, tab } };
        const started = session.state.project;
        const edits = plan(pluginOf(started));
        // A keystroke must reach the store before React draws the field again.
        if (!(edits instanceof Promise)) return session.edit(edits, mark);
        return session.transform(
          async (plugin) => applyEdits(plugin.project, await (plugin.project === started ? edits : plan(plugin))),
          mark,
        );
      }),

    announce: (text) => {
      const toast = { text, action: { label: t("undo"), run: undo } };
      notify(toast);
      // After another change, its button would undo the wrong one.
      const stop = session.store.subscribe(({ past }, before) => {
        if (past === before.past) return;
        withdraw(toast);
        stop();
      });
    },
  };
}
