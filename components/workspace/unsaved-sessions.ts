import { create } from "zustand";
import type { Session } from "@/lib/workspace/session";

/** Projects that storage has refused. This tab's memory holds the only copy, so they outlive the builder. */
export const useUnsavedSessions = create<Session[]>(() => []);

if (typeof window !== "undefined") {
  window.addEventListener("beforeunload", (event) => {
    if (useUnsavedSessions.getState().length > 0) event.preventDefault();
  });
}
