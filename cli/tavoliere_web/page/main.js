// The server's page. Its link's token opens a table or the host's desk.

import { Desk } from "./desk/desk.js";
import { speak } from "./language.js";
import { Line } from "./line.js";
import { SocketLink } from "./socket.js";
import { prefer, preferences } from "./storage.js";
import { Table } from "./table/table.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
addEventListener("hashchange", () => location.reload());
prefer({});
await speak(preferences.language);

const token = location.hash.slice(1);
const Client = token.startsWith("host-") ? Desk : Table;
new Line(new SocketLink(token), (line) => new Client(root, line));
if (token.startsWith("dev-")) {
  const { Inspector } = await import("./dev/inspector.js");
  new Line(new SocketLink(token, "inspector"), (line) => new Inspector(line));
}
