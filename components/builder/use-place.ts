import { useEffect, useRef, useState } from "react";
import { placeFromQuery, queryFor } from "@/lib/workspace/places";
import type { Visit } from "./builder-context";

const addressedPlace = (): Visit => placeFromQuery(new URLSearchParams(location.search));

/** Where in the builder the user is. It is kept in the address, so that Back and a reload work. */
export function usePlace(projectId: string): [Visit, (place: Visit) => void] {
  const [place, setPlace] = useState(addressedPlace);
  const previous = useRef(place);

  useEffect(() => {
    const follow = (): void => setPlace(addressedPlace());
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  useEffect(() => {
    const hasMoved = previous.current.step !== place.step || previous.current.skill !== place.skill;
    previous.current = place;
    if (hasMoved) {
      scrollTo({ top: 0 });
      document.querySelector("h1")?.focus({ preventScroll: true });
    }
    const target = document.getElementById(place.focus ?? "");
    target?.closest("details")?.setAttribute("open", "");
    target?.focus({ preventScroll: true });
    target?.scrollIntoView({ block: target.offsetHeight > innerHeight / 2 ? "start" : "center" });
  }, [place]);

  const go = (next: Visit): void => {
    const query = queryFor(projectId, next);
    const isSamePage = next.step === place.step && next.skill === place.skill;
    if (query !== location.search) history[isSamePage ? "replaceState" : "pushState"](null, "", query);
    setPlace(next);
  };
  return [place, go];
}
