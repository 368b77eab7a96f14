import { startTransition, useEffect, useState } from "react";

/** A value once it has stopped changing, for work that need not follow every keystroke. */
export function useSettled<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => startTransition(() => setSettled(value)), 300);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
