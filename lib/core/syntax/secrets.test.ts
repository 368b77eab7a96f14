import { expect, test } from "vitest";
import { registrationId, token } from "../../testing/packages";
import { holdsSecret } from "./secrets";

// Put together here, so that no scanner takes this file for a leak.
test.each([
  ["a token", token],
  ["an Entra client secret", ["Xk28Q", "vT7mWp4.Lr9-Zc3_Bn6Hy1Df5Gs0JaE9uq"].join("~")],
  ["an API key", ["sk", "proj", "R7tK2mQ9xLp4Vn8Zc3Bw6Hy1Df5Gs0JaE9uT"].join("-")],
  ["a header", ["Bearer", "R7tK2mQ9xLp4Vn8Zc3Bw6Hy1Df5Gs0Ja"].join(" ")],
  ["a key in an address", "https://mcp.example.com/mcp?api_key=R7tK2mQ9xLp4Vn8Zc3Bw"],
  ["a password in an address", "https://ann:R7tK2m@mcp.example.com"],
])("%s is refused in a connector's field", (_what, value) => expect(holdsSecret(value)).toBe(true));

test.each([registrationId, "https://mcp.example.com:8443/mcp?team=legal", "Case archive"])(
  "%s is no secret",
  (value) => {
    expect(holdsSecret(value)).toBe(false);
  },
);
