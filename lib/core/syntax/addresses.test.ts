import { expect, test } from "vitest";
import { understoodAddress } from "./addresses";

test.each([
  [" example.com/privacy ", "https://example.com/privacy"],
  ["example.com:8443/mcp", "https://example.com:8443/mcp"],
  ["http://example.com", "http://example.com"],
  ["ann@example.com", "ann@example.com"],
  ["our website", "our website"],
])("%j is understood as %j", (typed, address) => expect(understoodAddress(typed)).toBe(address));
