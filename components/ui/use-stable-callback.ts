import { useCallback, useLayoutEffect, useRef } from "react";

/** One function for the life of a component, which always runs the latest `callback`. */
export function useStableCallback<Args extends unknown[]>(callback: (...args: Args) => void): (...args: Args) => void {
  const latest = useRef(callback);
  useLayoutEffect(() => {
    latest.current = callback;
  });
  return useCallback((...args) => latest.current(...args), []);
}
